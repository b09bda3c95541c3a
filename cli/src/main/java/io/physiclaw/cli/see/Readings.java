package io.physiclaw.cli.see;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.physiclaw.proto.vision.Box;
import io.physiclaw.proto.vision.Element;
import io.physiclaw.proto.vision.PictureReading;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** What was read in a picture, for programs and for people. */
public final class Readings {
    private Readings() {}

    public static String json(String image, PictureReading reading) {
        ObjectNode line =
                JsonNodeFactory.instance.objectNode().put("image", image).put("millis", reading.getDurationMs());
        line.set("elements", rows(reading.getElementsList()));
        line.set("listed", rows(reading.getListedList()));
        line.set("screen", ScreenJson.of(reading.getScreen()));
        return line.toString();
    }

    private static ArrayNode rows(List<Element> elements) {
        ArrayNode rows = JsonNodeFactory.instance.arrayNode();
        for (Element element : elements) {
            ObjectNode row = rows.addObject()
                    .put("id", element.getId())
                    .put("kind", lowerCase(element.getKind()))
                    .put("label", element.getLabel());
            row.set("bbox", ScreenJson.box(element.getBox()));
            row.put("conf", ScreenJson.round(element.getConfidence()));
        }
        return rows;
    }

    /** The label comes last, because its width on a terminal depends on its script. */
    public static String table(String image, PictureReading reading) {
        var table = new StringBuilder(
                "%s: %s elements in %s ms".formatted(image, reading.getElementsCount(), reading.getDurationMs()));
        table.append("\n id  kind   left    top  right bottom  conf  label");
        for (Element element : reading.getElementsList()) {
            Box box = element.getBox();
            table.append(String.format(
                    Locale.ROOT,
                    "\n%3d  %-4s  %.3f  %.3f  %.3f  %.3f  %.2f  %s",
                    element.getId(),
                    lowerCase(element.getKind()),
                    box.getLeft(),
                    box.getTop(),
                    box.getRight(),
                    box.getBottom(),
                    element.getConfidence(),
                    element.getLabel()));
        }
        return table.toString();
    }

    public static Optional<String> flaws(PictureReading reading) {
        String flaws = reading.getQuality().getFlawsList().stream()
                .map(Readings::lowerCase)
                .collect(joining(", "));
        return flaws.isEmpty()
                ? Optional.empty()
                : Optional.of("The picture is poor (%s), so text may be missing.".formatted(flaws));
    }

    static String lowerCase(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT);
    }
}
