package io.physiclaw.agent.skill;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import io.physiclaw.common.storage.FileStamp;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;

/** Reads a skill again only when its file has changed. */
final class SkillCache {
    private static final int MOST_SKILLS = 2000;

    /** A file system's clock may tick this seldom, and a second edit within the tick would not show. */
    private static final Duration COARSEST_TICK = Duration.ofSeconds(2);

    private record Entry(FileStamp stamp, Skill skill) {}

    private final Cache<Path, Entry> entries =
            CacheBuilder.newBuilder().maximumSize(MOST_SKILLS).build();

    Skill in(Path folder) {
        Optional<FileStamp> stamp = settledStamp(folder.resolve(Skill.FILE));
        Entry known = entries.getIfPresent(folder);
        if (known != null && stamp.equals(Optional.of(known.stamp()))) {
            return known.skill();
        }
        Skill skill = Skill.in(folder);
        stamp.ifPresent(settled -> entries.put(folder, new Entry(settled, skill)));
        return skill;
    }

    private static Optional<FileStamp> settledStamp(Path file) {
        long latestSettled = System.currentTimeMillis() - COARSEST_TICK.toMillis();
        return FileStamp.of(file).filter(any -> file.toFile().lastModified() < latestSettled);
    }
}
