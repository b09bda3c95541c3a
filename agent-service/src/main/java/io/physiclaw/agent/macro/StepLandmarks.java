package io.physiclaw.agent.macro;

import io.physiclaw.agent.screen.ViewRows;
import io.physiclaw.common.text.Labels;
import io.physiclaw.proto.vision.Box;
import io.physiclaw.proto.vision.Element;
import io.physiclaw.proto.vision.View;
import java.util.List;
import java.util.Optional;

/**
 * The labels by which the screen of a macro's step is recognised.
 *
 * @param target the row that the step touches, if there is one
 */
record StepLandmarks(Optional<Mark> target, List<Mark> others) {
    private static final double DRIFT = 0.02;
    private static final int FEWEST_OTHERS = 2;

    record Mark(String label, double x, double y) {
        static Mark of(Element row) {
            return new Mark(row.getLabel(), ViewRows.middleX(row.getBox()), ViewRows.middleY(row.getBox()));
        }

        boolean isIn(View view) {
            return view.getElementsList().stream()
                    .map(Mark::of)
                    .anyMatch(row -> Math.hypot(row.x - x, row.y - y) <= DRIFT && ViewRows.readAlike(row.label, label));
        }
    }

    /** @param inputs rows that show one will differ next time */
    static StepLandmarks of(Macro.Step step, View view, Placeholders inputs) {
        List<Element> rows = ViewRows.ofPage(view).stream()
                .filter(row -> !Labels.letters(row.getLabel()).isEmpty())
                .filter(row -> inputs.values().values().stream()
                        .map(Labels::letters)
                        .noneMatch(input -> !input.isEmpty()
                                && Labels.letters(row.getLabel()).contains(input)))
                .toList();
        Box box = ConditionReader.box(new YamlField("bbox", step.arguments().get("bbox")));
        // What lies under a swipe is whatever the list happens to hold.
        Optional<Mark> target = rows.stream()
                .filter(row -> !step.tool().equals("swipe"))
                .filter(row -> ViewRows.holdsMiddle(box, row.getBox()) || ViewRows.holdsMiddle(row.getBox(), box))
                .findFirst()
                .map(Mark::of);
        return new StepLandmarks(target, rows.stream().map(Mark::of).toList());
    }

    boolean areIn(View view) {
        return target.map(mark -> mark.isIn(view))
                .orElseGet(() -> others.stream().filter(mark -> mark.isIn(view)).count()
                        >= Math.min(FEWEST_OTHERS, others.size()));
    }
}
