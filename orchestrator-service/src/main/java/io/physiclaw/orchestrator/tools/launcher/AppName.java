package io.physiclaw.orchestrator.tools.launcher;

import io.physiclaw.common.text.Labels;

/** Matches the name that a caller gives an app against the captions that the camera reads. */
record AppName(String text) {
    /** No launcher cuts a caption shorter. */
    private static final int SHORTEST_CUT = 4;

    /** A dot of the ellipsis may be misread as a letter. */
    private static final double MOST_MISREAD = 0.15;

    String key() {
        return Labels.folded(text).replaceAll("\\s", "");
    }

    boolean is(String caption) {
        return !caption.isEmpty() && Labels.same(caption, text);
    }

    /** Whether the caption may be the start of this name, cut short. It may be the start of others too. */
    boolean mayBeCutTo(String caption) {
        String shown = Labels.letters(caption);
        String whole = Labels.letters(text);
        return Labels.folded(caption).matches(".*[.·]")
                && shown.length() >= SHORTEST_CUT
                && shown.length() < whole.length()
                && Labels.alike(shown, whole.substring(0, shown.length()), MOST_MISREAD);
    }
}
