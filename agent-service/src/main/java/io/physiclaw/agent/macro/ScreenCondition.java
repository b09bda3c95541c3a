package io.physiclaw.agent.macro;

import io.physiclaw.agent.screen.ViewRows;
import io.physiclaw.common.text.Labels;
import io.physiclaw.common.tool.Arguments;
import io.physiclaw.proto.vision.Box;
import io.physiclaw.proto.vision.View;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** A condition on the screen. If the picture is poor, text that is not seen counts as neither present nor absent. */
sealed interface ScreenCondition {
    /** Whether the view proves that the statement is {@code truth}. */
    boolean proves(boolean truth, View view, Placeholders inputs);

    String describe(Placeholders inputs);

    /** @param within holds the centre of the row that has the text */
    record Text(String text, Optional<Box> within) implements ScreenCondition {
        @Override
        public boolean proves(boolean truth, View view, Placeholders inputs) {
            String sought = Labels.unspaced(inputs.fill(text));
            boolean seen = view.getElementsList().stream()
                    .filter(row -> within.map(region -> ViewRows.holdsMiddle(region, row.getBox()))
                            .orElse(true))
                    .map(row -> Labels.unspaced(row.getLabel()))
                    // One character is a key's cap, and would be found inside almost any label.
                    .anyMatch(label -> sought.length() <= 1 ? label.equals(sought) : label.contains(sought));
            boolean legible = view.getElementsCount() > 0 && view.getQuality().getFlawsCount() == 0;
            return truth ? seen : !seen && legible;
        }

        @Override
        public String describe(Placeholders inputs) {
            return Arguments.quote(inputs.fill(text))
                    + within.map(box -> " within " + ViewRows.edges(box)).orElse("");
        }
    }

    record Not(ScreenCondition condition) implements ScreenCondition {
        @Override
        public boolean proves(boolean truth, View view, Placeholders inputs) {
            return condition.proves(!truth, view, inputs);
        }

        @Override
        public String describe(Placeholders inputs) {
            return "not " + condition.describe(inputs);
        }
    }

    /** @param all true for "and", false for "or" */
    record Joined(boolean all, List<ScreenCondition> conditions) implements ScreenCondition {
        @Override
        public boolean proves(boolean truth, View view, Placeholders inputs) {
            Predicate<ScreenCondition> proven = condition -> condition.proves(truth, view, inputs);
            return all == truth
                    ? conditions.stream().allMatch(proven)
                    : conditions.stream().anyMatch(proven);
        }

        @Override
        public String describe(Placeholders inputs) {
            return conditions.stream()
                    .map(condition -> condition.describe(inputs))
                    .collect(Collectors.joining(all ? " and " : " or ", "(", ")"));
        }
    }
}
