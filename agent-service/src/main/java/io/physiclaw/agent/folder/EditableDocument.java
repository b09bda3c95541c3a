package io.physiclaw.agent.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.physiclaw.common.Problem;
import java.util.Base64;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/**
 * A file that the owner edits remotely, while the agent may write to it too.
 *
 * @param revision the stored text that the editing began from, in Base64 so that it comes back exactly. The editor
 *     holds it, so a merge works after a restart too
 */
public record EditableDocument(String name, String text, String revision) {
    public static EditableDocument stored(String name, String text) {
        return new EditableDocument(name, text, Base64.getUrlEncoder().encodeToString(text.getBytes(UTF_8)));
    }

    /** Line ends are no edit: a browser sends its own. */
    public boolean isEdited() {
        return !text.lines().toList().equals(base().lines().toList());
    }

    /**
     * Keeps what has been written to the file since the editing began, and returns whether there was any.
     *
     * @param check may refuse the text that is about to be written
     */
    public boolean saveAs(String file, WritableFolder folder, Consumer<String> check) {
        String base = base();
        var merged = new AtomicBoolean();
        folder.edit(file, stored -> {
            merged.set(!stored.equals(base) && !stored.equals(text));
            String next = merged.get() ? TextMerge.of(base, text, stored) : text;
            check.accept(next);
            return next;
        });
        return merged.get();
    }

    private String base() {
        try {
            return new String(Base64.getUrlDecoder().decode(revision), UTF_8);
        } catch (IllegalArgumentException e) {
            throw new Problem("That revision is not one that was given out, so nothing was saved.", e);
        }
    }
}
