package io.physiclaw.cli.storage;

import io.physiclaw.common.settings.Home;
import io.physiclaw.common.storage.FileCheck;
import io.physiclaw.common.storage.FileFault;
import io.physiclaw.common.storage.StoredFile;
import io.physiclaw.common.storage.StoredFile.Format;
import io.physiclaw.common.storage.StoredFile.Holder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The stored files of a whole home, by names that mean the same on every machine: {@code home/config.toml}, {@code
 * rig/agent.db}, {@code demo/ios-1-gantry/agent.db}.
 *
 * @param volumes under Compose, where each service's volume is mounted under that service's name
 */
public record HomeFiles(Home home, Optional<Path> volumes) {
    public static final String REAL_RIG = "rig";

    private static final String SHARED = "home";
    private static final String DEMOS = "demo";
    private static final String SECTION = "rig|home|demo/[a-z0-9][a-z0-9-]*";
    private static final Pattern NAME = Pattern.compile("(" + SECTION + ")/(.+)");

    /**
     * @param section the real rig, a demo's, or what they share
     * @param folder that of the file's holder
     */
    public record Entry(String section, StoredFile kind, Path folder, Path path, String name) {
        public Optional<FileFault> fault() {
            return FileCheck.examine(kind, path);
        }

        public boolean isShared() {
            return section.equals(SHARED);
        }

        /** With SQLite's journal, which would ruin any other database that it came to lie beside. */
        public List<Path> presentParts() {
            Path journal = path.resolveSibling(path.getFileName() + "-journal");
            return (kind.format() == Format.SQLITE ? Stream.of(journal, path) : Stream.of(path))
                    .filter(Files::exists)
                    .toList();
        }
    }

    public HomeFiles(Home home) {
        this(home, Optional.empty());
    }

    /** Those that are there, in the order in which to copy them. */
    public List<Entry> present() {
        Set<Path> seen = new HashSet<>();
        return Stream.concat(Stream.of(REAL_RIG, SHARED), demos())
                .flatMap(section -> Stream.of(StoredFile.values()).flatMap(kind -> present(section, kind)))
                .filter(entry -> seen.add(entry.path()))
                .toList();
    }

    public List<FileFault> unusable() {
        return present().stream().flatMap(entry -> entry.fault().stream()).toList();
    }

    /** The real rig and each demo's. */
    public List<String> rigs() {
        return Stream.concat(Stream.of(REAL_RIG), demos()).toList();
    }

    /** Where a server on that rig keeps its lock and its logs. */
    public Path stateOf(String rig) {
        return folderOf(rig, Holder.ORCHESTRATOR);
    }

    public Path folderOf(String section, Holder holder) {
        if (section.equals(SHARED)) {
            return home.root();
        }
        if (!section.equals(REAL_RIG)) {
            return home.root().resolve(section);
        }
        return volumes.map(all -> all.resolve(holder.name().toLowerCase(Locale.ROOT)))
                .orElse(home.state());
    }

    /** Empty unless the name is that of a stored file. No such name leads out of its folder. */
    Optional<Entry> locate(String name) {
        Matcher parts = NAME.matcher(name);
        if (!parts.matches()) {
            return Optional.empty();
        }
        String section = parts.group(1);
        return StoredFile.named(parts.group(2))
                .filter(kind -> belongs(kind, section))
                .map(kind -> entry(section, kind, parts.group(2)))
                .filter(entry ->
                        entry.path().normalize().startsWith(entry.folder().normalize()));
    }

    /** Under Compose each link has a volume that only its two ends may mount. */
    boolean reaches(StoredFile kind) {
        return volumes.isEmpty() || kind.holder() != Holder.LINKS;
    }

    private Stream<Entry> present(String section, StoredFile kind) {
        if (!belongs(kind, section) || !reaches(kind)) {
            return Stream.empty();
        }
        Stream<String> names = kind.holder() == Holder.HOME
                ? Stream.of(kind.pathIn(Path.of("")).toString())
                : kind.namesIn(folderOf(section, kind.holder())).stream();
        return names.map(name -> entry(section, kind, name)).filter(entry -> Files.isRegularFile(entry.path()));
    }

    private Entry entry(String section, StoredFile kind, String name) {
        Path folder = folderOf(section, kind.holder());
        Path path = switch (kind) {
            case SETTINGS -> home.configFile();
            case PROVIDER_KEYS -> home.keyFile().orElse(folder.resolve(name));
            default -> folder.resolve(name);
        };
        Path holding = kind.holder() == Holder.HOME ? path.resolve("..").normalize() : folder;
        return new Entry(section, kind, holding, path, section + "/" + name);
    }

    /** The agent also reads the skills, macros and memory that lie in the home itself. */
    private static boolean belongs(StoredFile kind, String section) {
        boolean editedByHand = kind.holder() == Holder.AGENT && kind.version() == 0;
        return editedByHand || section.equals(SHARED) == (kind.holder() == Holder.HOME);
    }

    private Stream<String> demos() {
        return Stream.ofNullable(home.root().resolve(DEMOS).toFile().list())
                .flatMap(Stream::of)
                .map(name -> DEMOS + "/" + name)
                .filter(section -> section.matches(SECTION))
                .sorted();
    }
}
