package io.physiclaw.orchestrator.tools;

import static io.physiclaw.orchestrator.phone.Views.at;
import static io.physiclaw.orchestrator.phone.Views.spelt;
import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.orchestrator.fake.FakeScreen;
import io.physiclaw.orchestrator.fake.RigTestBase;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.orchestrator.phone.Views;
import io.physiclaw.proto.vision.Element;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TargetArgumentTest extends RigTestBase {
    @BeforeEach
    void seeTheCart() {
        rig.show(FakeScreen.of(Views.of(
                        spelt(0.1, 0.1, "ill lit Terms", 0.01, 0.01, 0.01, 0.01, 0.01, 0.01, 0.01, 0.01, 0.06)
                                .toBuilder()
                                .setId(1)
                                .build(),
                        spelt(0.1, 0.2, "Notebook", 0.02),
                        at(0.9, 0.2, "+"),
                        spelt(0.1, 0.26, "Pencil", 0.02),
                        spelt(0.7, 0.26, "- 2 +", 0.04),
                        spelt(0.1, 0.32, "Eraser", 0.02),
                        spelt(0.1, 0.38, "Ruler", 0.02),
                        spelt(0.1, 0.5, "Between", 0.02),
                        at(0.9, 0.47, "Edit"),
                        at(0.9, 0.53, "Edit"),
                        spelt(0.1, 0.7, "我已阅读…用户协议", 0.04).toBuilder().setId(2).build(),
                        spelt(0.1, 0.75, "so so", 0.04).toBuilder().setId(3).build(),
                        at(0.5, 0.8, "Unplaced words").toBuilder().setId(4).build(),
                        spelt(0.1, 0.9, "Total", 0.02),
                        spelt(0.5, 0.9, "Don't pay", 0.02))
                .toBuilder()
                .addIcons(at(0.9, 0.38, "add").toBuilder().setKind(Element.Kind.ICON))
                .build()));
        rig.peek();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            0.33 | 0.1  | {"text": "terms", "element": 1}
            0.33 | 0.1  | {"text": "Terms", "near": "ill lit"}
            0.33 | 0.1  | {"text": "Terms", "bbox": [0, 0.05, 1, 0.15]}
            0.38 | 0.7  | {"text": "用户协议", "element": 2}
            0.26 | 0.75 | {"text": "so", "bbox": [0.26, 0.75]}
            0.9  | 0.2  | {"text": "+", "near": "Notebook"}
            0.88 | 0.26 | {"text": "+", "near": "Pencil"}
            0.9  | 0.38 | {"text": "+", "near": "Ruler"}
            """)
    void landsOnTheWordsThatAreMeant(double x, double y, String arguments) {
        ToolResponse response = rig.call("tap", arguments);

        assertThat(rig.arm.landings).as(response.report()).hasSize(1);
        assertThat(rig.arm.landings.get(0).place().distanceTo(rig.maps.aimAt(new ScreenPoint(x, y))))
                .as(response.report())
                .isLessThan(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            part of a longer label | {"text": "Pay"}
            was read near          | {"text": "Pay", "near": "Total"}
            was read near          | {"text": "Pay", "near": "Pay"}
            was read near          | {"text": "+", "near": "Eraser"}
            about as near          | {"text": "Edit", "near": "Between"}
            Several rows hold      | {"text": "+", "near": "Edit"}
            No row holds           | {"text": "+", "near": "Stapler"}
            not found in element   | {"text": "Term", "element": 1}
            more than once         | {"text": "so", "element": 3}
            not found in element   | {"text": "words", "element": 4}
            goes with text alone   | {"element": 1, "near": "Pencil"}
            """)
    void touchesNothingThatIsInDoubt(String reason, String arguments) {
        assertThat(rig.call("tap", arguments).report()).contains(reason);
        assertThat(rig.arm.landings).isEmpty();
    }
}
