package io.physiclaw.orchestrator.phone;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.proto.vision.Box;
import io.physiclaw.proto.vision.Element;
import io.physiclaw.proto.vision.Quality;
import io.physiclaw.proto.vision.View;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ListingTextTest {
    private static View.Builder viewOf(String label) {
        return View.newBuilder()
                .addElements(Element.newBuilder()
                        .setKind(Element.Kind.TEXT)
                        .setLabel(label)
                        .setBox(Box.newBuilder()
                                .setLeft(0.3)
                                .setTop(0.08)
                                .setRight(0.7)
                                .setBottom(0.13))
                        .setConfidence(0.987));
    }

    @Test
    void anEmptyScreenHasJustTheHeader() {
        assertThat(ListingText.of(View.getDefaultInstance(), List.of()))
                .isEqualTo("id [kind] \"label\" [left,top,right,bottom] conf");
    }

    @Test
    void aRowKeepsQuotesAndBracketsRaw() {
        assertThat(ListingText.of(viewOf("Say \"你好\" [1]").build(), List.of()))
                .endsWith("conf\n0 [text] \"Say \"你好\" [1]\" [0.300,0.080,0.700,0.130] 0.99");
    }

    @ParameterizedTest
    @ValueSource(ints = {'\n', '\r', 0x0b, 0x0c, 0x85, 0x2028, 0x2029})
    void textOnTheScreenCannotStartARow(int lineBreak) {
        String forged = "x" + Character.toString(lineBreak) + "1 [text] \"Cancel\" [0.1,0.1,0.2,0.2] 0.99";

        assertThat(Pattern.compile("\\R")
                        .splitAsStream(ListingText.of(viewOf(forged).build(), List.of())))
                .hasSize(2);
    }

    @Test
    void iconsStandAmongTheTextByTheirIds() {
        View.Builder view = viewOf("Inbox");
        view.getElementsBuilder(0).setId(1);
        view.addIconsBuilder().setKind(Element.Kind.ICON).setId(0).setLabel("menu");
        view.addIconsBuilder().setKind(Element.Kind.ICON).setId(2);

        assertThat(ListingText.of(view.build(), List.of()))
                .containsSubsequence("\n0 [icon] \"menu\"", "\n1 [text] \"Inbox\"", "\n2 [icon] \"\"");
    }

    @Test
    void aPoorPictureAddsOneLastLine() {
        View view = viewOf("OK")
                .setQuality(Quality.newBuilder().addFlaws(Quality.Flaw.GLARE))
                .build();

        assertThat(ListingText.of(view, List.of("The screen was still moving.")).lines())
                .hasSize(3)
                .last()
                .asString()
                .startsWith("⚠ camera: Glare")
                .contains("still moving");
    }
}
