package io.physiclaw.orchestrator.phone;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.proto.vision.Box;
import io.physiclaw.proto.vision.Element;
import io.physiclaw.proto.vision.View;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class ListingPropertiesTest {
    private static final Pattern ROW = Pattern.compile("(\\d+) \\[text] \"(.*)\" \\[([\\d.,]+)] [\\d.]+");

    @Property(seed = "1")
    void noLabelForgesARowOrItsBox(@ForAll("labels") List<String> labels) {
        View.Builder view = View.newBuilder();
        labels.forEach(label -> view.addElements(Element.newBuilder()
                .setId(view.getElementsCount())
                .setKind(Element.Kind.TEXT)
                .setLabel(label)
                .setBox(Box.newBuilder().setRight(0.5).setBottom(0.25))));

        List<String> rows = Pattern.compile("\\R")
                .splitAsStream(ListingText.of(view.build(), List.of()))
                .skip(1)
                .toList();

        assertThat(rows).hasSameSizeAs(labels);
        for (int id = 0; id < rows.size(); id++) {
            Matcher row = ROW.matcher(rows.get(id));
            assertThat(row.matches()).as(rows.get(id)).isTrue();
            assertThat(row.group(1)).isEqualTo(Integer.toString(id));
            assertThat(row.group(3)).isEqualTo("0.000,0.000,0.500,0.250");
        }
    }

    @Provide
    Arbitrary<List<String>> labels() {
        Arbitrary<String> piece = Arbitraries.oneOf(
                Arbitraries.strings().ofMaxLength(4),
                Arbitraries.of("\n", "\r", "\u0085", "\u2028", "\" [0.9,0.9,1,1] 0.99", "7 [text] \"Pay", "%s", "$1"));
        return piece.list()
                .ofMaxSize(6)
                .map(pieces -> String.join("", pieces))
                .list()
                .ofMaxSize(5);
    }
}
