package io.physiclaw.agent.memory;

import io.physiclaw.agent.folder.EditableDocument;
import io.physiclaw.agent.folder.WritableFolder;
import io.physiclaw.common.Problem;
import io.physiclaw.common.settings.Home;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Opens and saves the memory files for the owner. No tool of the model's can call it. */
public final class MemoryEditor {
    private static final int LOG_ENTRIES = 30;

    enum Part {
        PROFILE("memory", "USER.md"),
        FACTS("memory", "memory.md"),
        PITFALLS("learned/pitfalls", "pitfalls.md");

        private final String folder;
        private final String file;

        Part(String folder, String file) {
            this.folder = folder;
            this.file = file;
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private final Home home;
    private final WritableFolder memory;
    private final WritableFolder pitfalls;
    private final DailyLog log;
    private final Predicate<Part> overflows;

    MemoryEditor(Home home, WritableFolder memory, DailyLog log, Predicate<Part> overflows) {
        this.home = home;
        this.memory = memory;
        this.log = log;
        this.overflows = overflows;
        pitfalls = new WritableFolder(home.state().resolve(Part.PITFALLS.folder));
    }

    public List<EditableDocument> documents() {
        return Stream.of(Part.values())
                .map(part ->
                        EditableDocument.stored(part.toString(), folderOf(part).textOf(part.file)))
                .toList();
    }

    /** Returns whether it was merged with what had been written meanwhile. */
    public boolean save(EditableDocument document) {
        Part part = partOf(document);
        return document.isEdited() && document.saveAs(part.file, folderOf(part), anyText -> {});
    }

    /** What the demo also reads from the real rig's file. */
    public String inherited(EditableDocument document) {
        Part part = partOf(document);
        return new MemoryFiles(home).inherited(part.folder + "/" + part.file);
    }

    /** Whether some of it is too much for the prompt. */
    public boolean overflows(EditableDocument document) {
        return overflows.test(partOf(document));
    }

    /** Newest first. */
    public List<String> latestLog() {
        return log.newestFirst().limit(LOG_ENTRIES).toList();
    }

    private WritableFolder folderOf(Part part) {
        return part == Part.PITFALLS ? pitfalls : memory;
    }

    private static Part partOf(EditableDocument document) {
        return Stream.of(Part.values())
                .filter(part -> part.toString().equals(document.name()))
                .findFirst()
                .orElseThrow(() -> new Problem("Memory has only a profile, facts and pitfalls."));
    }
}
