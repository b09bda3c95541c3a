package io.physiclaw.orchestrator.tools;

import static java.util.stream.Collectors.joining;

import io.physiclaw.orchestrator.phone.ListingText;
import io.physiclaw.proto.vision.Element;
import io.physiclaw.proto.vision.View;
import java.util.Iterator;
import java.util.List;
import java.util.function.UnaryOperator;

/** Text that a tool gathered from several views. Being the phone's, it goes with the listing and not in the report. */
record GatheredText(List<List<Element>> lines) {
    static final GatheredText NONE = new GatheredText(List.of());

    private static final String HEADER = "What the phone showed, line by line:\n";

    /** Each label is quoted and escaped, so none can pass for another line or for a row of the listing. */
    String text(UnaryOperator<View> maskSecrets) {
        if (lines.isEmpty()) {
            return "";
        }
        // Without their boxes, rows from several views cannot be taken for one screen.
        View.Builder all = View.newBuilder();
        lines.forEach(
                line -> line.forEach(row -> all.addElements(row.toBuilder().clearBox())));
        Iterator<Element> masked =
                maskSecrets.apply(all.build()).getElementsList().iterator();
        var text = new StringBuilder(HEADER);
        for (List<Element> line : lines) {
            text.append(line.stream().map(row -> quoted(masked.next())).collect(joining(" ", "- ", "\n")));
        }
        return text + "\n";
    }

    private static String quoted(Element row) {
        String label = ListingText.label(row).replace("\\", "\\\\").replace("\"", "\\\"");
        return (row.getKind() == Element.Kind.ICON ? "[%s]" : "\"%s\"").formatted(label);
    }
}
