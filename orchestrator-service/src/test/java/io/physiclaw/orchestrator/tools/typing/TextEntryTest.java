package io.physiclaw.orchestrator.tools.typing;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.fake.FakeScreen;
import io.physiclaw.orchestrator.fake.RigTestBase;
import io.physiclaw.orchestrator.fake.Scenes;
import io.physiclaw.orchestrator.session.Interruption;
import io.physiclaw.orchestrator.tools.ToolResponse;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextEntryTest extends RigTestBase {
    private static final String OLD = "lunch on monday with the whole family";

    private FakeField field;

    @BeforeEach
    void focus() {
        field = new FakeField(rig, OLD);
        field.show();
    }

    @Test
    void anyTextIsReplacedInThreeTouchesAndItsKeys() {
        assertThat(replace("lunch").report()).startsWith("Cleared the field. Typed 5 characters | field: matches");
        assertThat(field.text).isEqualTo("lunch");
        assertThat(rig.arm.landings).hasSize(3 + 5);
    }

    @ParameterizedTest
    @CsvSource({"true, 1", "false, 3"})
    void onlyASearchFieldsCrossIsTakenToClearIt(boolean searches, int touches) {
        field.searches = searches;
        field.hasCross = true;
        field.show();

        assertThat(replace("").report()).isEqualTo("Cleared the field.");
        assertThat(field.text).isEmpty();
        assertThat(field.closed).isFalse();
        assertThat(rig.arm.landings).hasSize(touches);
    }

    @Test
    void withoutSelectAllBackspaceIsHeldUntilNothingMoreGoes() {
        field.offersSelectAll = false;

        assertThat(replace("tea").report()).contains("field: matches", "up to the cursor");
        assertThat(field.text).isEqualTo("tea");
    }

    @Test
    void anEmptyFieldTakesOneHold() {
        field.text = "";
        field.show();

        assertThat(replace("").report()).isEqualTo("The field had nothing to delete.");
        assertThat(rig.arm.landings).hasSize(2);
    }

    @Test
    void nothingIsDeletedForATextThatCannotGoIn() {
        assertThat(replace("黄焖鸡").report()).contains("cannot be typed", "Nothing was touched");
        assertThat(rig.call("type_text", Map.of("text", "")).report()).contains("replace: true");
        assertThat(rig.arm.landings).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"1, Nothing was deleted", "2, Nothing was deleted", "3, may have been deleted"})
    void aDialogStopsTheClearing(int afterTouches, String progress) {
        Runnable fieldFeels = rig.arm.onLanding;
        rig.arm.onLanding = () -> {
            fieldFeels.run();
            if (rig.arm.landings.size() == afterTouches) {
                rig.arm.screen = FakeScreen.of(Scenes.withAlert(rig.arm.screen.view()));
            }
        };

        assertThat(replace("tea").report()).contains(Interruption.DIALOG.sentence(), progress);
        assertThat(rig.arm.landings).hasSize(afterTouches);
    }

    @Test
    void aLongTextGoesInPartsAndIsClearedAndEnteredOnlyOnce() {
        String text = "pack my box with five dozen liquor jugs ".repeat(4).strip();
        ToolResponse response;
        int skip = 0;
        int calls = 0;
        do {
            response = rig.call("type_text", Map.of("text", text, "replace", true, "enter", true, "skip", skip));
            Matcher next = Pattern.compile("skip: (\\d+)").matcher(response.report());
            if (next.find()) {
                skip = Integer.parseInt(next.group(1));
                assertThat(field.text).isEqualTo(text.substring(0, skip));
                assertThat(response.failure()).contains(Problem.Kind.OUT_OF_TIME);
            }
        } while (++calls < 10 && response.failed());

        assertThat(calls).isBetween(2, 9);
        assertThat(field.text).as(response.report()).isEqualTo(text + "⏎");
    }

    @Test
    void aKeyboardThatWasLeftOnItsSignsIsTakenBackToItsLetters() {
        rig.show(rig.arm.screen.with(Drawn.rows(
                "1 2 3 4 5 6 7 8 9 0", "- / : ; ( ) $ & @ %", "#+= _ . , ? ! ' _ ⌫", "ABC _ _ _ space _ _ _ ⏎")));
        Runnable fieldFeels = rig.arm.onLanding;
        rig.arm.onLanding = () -> {
            fieldFeels.run();
            field.text = rig.arm.landings.size() == 1 ? OLD : field.text;
        };

        rig.call("type_text", Map.of("text", " too"));

        assertThat(field.text).isEqualTo(OLD + " too");
    }

    @Test
    void typographicSignsAreTypedAsPlainOnes() {
        assertThat(replace("it’s a–z").report()).contains("field: matches", "made plain");
        assertThat(field.text).isEqualTo("it's a-z");
    }

    private ToolResponse replace(String text) {
        return rig.call("type_text", Map.of("text", text, "replace", true));
    }
}
