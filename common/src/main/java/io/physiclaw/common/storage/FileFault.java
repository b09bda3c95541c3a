package io.physiclaw.common.storage;

import java.nio.file.Path;

/** A stored file that cannot be used. Its words never quote the content, which may be secret. */
public record FileFault(String path, Kind kind) {
    public enum Kind {
        DAMAGED("is damaged", "Restore it with `physiclaw restore BACKUP --only %s`"),
        EMPTIED("has been emptied", "Restore it with `physiclaw restore BACKUP --only %s`"),
        NEWER("was written by a newer release", "Upgrade PhysiClaw to use %s"),
        UNREADABLE("cannot be read", "Check the permissions of %s");

        private final String words;
        private final String remedy;

        Kind(String words, String remedy) {
            this.words = words;
            this.remedy = remedy;
        }
    }

    public FileFault(Path path, Kind kind) {
        this(path.toString(), kind);
    }

    public String summary() {
        return "%s %s.".formatted(path, kind.words);
    }

    public String explanation() {
        String name = String.valueOf(Path.of(path).getFileName());
        boolean inNoBackup =
                StoredFile.named(name).filter(StoredFile::isMomentary).isPresent();
        String remedy = inNoBackup ? "Go" : kind.remedy.formatted(name) + ", or go";
        return "%s It has been left as it is. %s on without it by `physiclaw set-aside`.".formatted(summary(), remedy);
    }
}
