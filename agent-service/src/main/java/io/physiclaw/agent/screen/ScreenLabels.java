package io.physiclaw.agent.screen;

import io.physiclaw.common.text.Labels;
import io.physiclaw.proto.vision.View;
import java.util.ArrayList;
import java.util.List;

/** Identifies a screen by the labels below its status bar. */
public record ScreenLabels(List<String> labels) {
    public static ScreenLabels of(View view) {
        return new ScreenLabels(ViewRows.ofPage(view).stream()
                .map(row -> Labels.letters(row.getLabel()))
                .sorted()
                .toList());
    }

    /** Whether they differ only as a camera's readings do: by letters, and by one row that was missed. */
    public boolean mayBe(ScreenLabels other) {
        if (Math.abs(labels.size() - other.labels.size()) > 1) {
            return false;
        }
        List<String> mine = new ArrayList<>(labels);
        List<String> theirs = new ArrayList<>(other.labels);
        mine.removeIf(theirs::remove);
        mine.removeIf(label -> theirs.stream()
                .filter(candidate -> ViewRows.sameDigits(candidate, label) && ViewRows.readAlike(candidate, label))
                .findFirst()
                .map(theirs::remove)
                .orElse(false));
        return mine.size() + theirs.size() <= 1;
    }
}
