package io.physiclaw.agent.skill;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.Optional;

/** Reads a skill again only when its file has changed. */
final class SkillCache {
    private static final int MOST_SKILLS = 2000;

    /** A file system's clock may tick this seldom, and a second edit within the tick would not show. */
    private static final Duration COARSEST_TICK = Duration.ofSeconds(2);

    private record Stamp(FileTime modified, long size) {}

    private record Entry(Stamp stamp, Skill skill) {}

    private final Cache<Path, Entry> entries =
            CacheBuilder.newBuilder().maximumSize(MOST_SKILLS).build();

    Skill in(Path folder) {
        Optional<Stamp> stamp = settledStamp(folder.resolve(Skill.FILE));
        Entry known = entries.getIfPresent(folder);
        if (known != null && stamp.equals(Optional.of(known.stamp()))) {
            return known.skill();
        }
        Skill skill = Skill.in(folder);
        stamp.ifPresent(settled -> entries.put(folder, new Entry(settled, skill)));
        return skill;
    }

    private static Optional<Stamp> settledStamp(Path file) {
        try {
            BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
            return Optional.of(new Stamp(now.lastModifiedTime(), now.size()))
                    .filter(stamp ->
                            stamp.modified().toMillis() < System.currentTimeMillis() - COARSEST_TICK.toMillis());
        } catch (IOException whichReadingExplains) {
            return Optional.empty();
        }
    }
}
