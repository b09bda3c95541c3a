package io.physiclaw.agent.journal;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.physiclaw.agent.screen.ViewRows;
import io.physiclaw.common.text.Labels;
import io.physiclaw.proto.vision.Box;
import io.physiclaw.proto.vision.Element;
import io.physiclaw.proto.vision.View;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * An action with its target resolved, so that it is recognised however it is worded.
 *
 * @param options the tool and its other arguments
 * @param spots where it lands; empty if it names no place
 * @param label the row that it lands on, or empty
 * @param typed the text that it enters, or empty
 */
public record ResolvedAction(String options, List<Spot> spots, String label, String typed) {
    private static final double NEAR = 0.02;
    private static final Pattern NUMBER = Pattern.compile("\\d+(\\.\\d+)?");
    private static final Set<String> NOT_OPTIONS = Set.of("bbox", "element", "text", "field", "actions", "picture");

    /** In fractions of the screen. */
    public record Spot(double x, double y) {
        boolean isNear(Spot other) {
            return Math.hypot(x - other.x, y - other.y) <= NEAR;
        }

        boolean isIn(Box box) {
            return ViewRows.holds(box, x, y);
        }
    }

    /** @param aimed whether the tool takes a target, so that an argument may name a row */
    public static ResolvedAction of(String tool, JsonNode arguments, boolean aimed, View view) {
        boolean types = tool.equals("type_text");
        String named = aimed ? arguments.path(types ? "field" : "text").asText("") : "";
        List<Spot> spots = Stream.concat(
                        Stream.concat(
                                        Stream.of(arguments),
                                        arguments.path("actions").valueStream())
                                .flatMap(ResolvedAction::boxedSpot),
                        aimed ? namedRows(arguments, named, view).map(ResolvedAction::middle) : Stream.empty())
                .toList();
        String options = arguments
                .propertyStream()
                .filter(entry -> !entry.getKey().equals("picture"))
                .filter(entry -> spots.isEmpty() || !NOT_OPTIONS.contains(entry.getKey()))
                .map(Object::toString)
                .sorted()
                .collect(joining(" ", tool + " ", ""));
        String label = view.getElementsList().stream()
                .filter(row -> spots.size() == 1 && spots.get(0).isIn(row.getBox()))
                .map(Element::getLabel)
                .findFirst()
                .orElse(named);
        return new ResolvedAction(
                options, spots, label, types ? arguments.path("text").asText("") : "");
    }

    /** The arguments as they hold beyond the listing whose ids they name. */
    public ObjectNode withoutIds(ObjectNode arguments) {
        ObjectNode lasting = arguments.deepCopy();
        lasting.remove("picture");
        if (lasting.has("element") && !spots.isEmpty()) {
            lasting.remove("element");
            // With an id, text names words inside the row.
            if (!typed.isEmpty() || !lasting.has("text")) {
                lasting.putArray("bbox").add(spots.get(0).x()).add(spots.get(0).y());
            }
        }
        return lasting;
    }

    public boolean isSameAs(ResolvedAction other) {
        return options.equals(other.options)
                && typed.equals(other.typed)
                && spots.size() == other.spots.size()
                && IntStream.range(0, spots.size()).allMatch(i -> spots.get(i).isNear(other.spots.get(i)));
    }

    /** Wider than sameness: by any gesture, and wherever the row has moved to. */
    public boolean mayRepeat(ResolvedAction other) {
        return isSameAs(other)
                || (!typed.isEmpty() && typed.equals(other.typed))
                || spots.stream().anyMatch(spot -> other.spots.stream().anyMatch(spot::isNear))
                || Labels.sameLetters(label, other.label);
    }

    /** A gesture has a bbox, and a step of a sequence may have it as, or in, its arg. It may be a point, or a string. */
    private static Stream<Spot> boxedSpot(JsonNode holder) {
        return Stream.of(holder.path("bbox"), holder.path("arg"), holder.at("/arg/bbox"))
                .filter(box -> !box.isObject())
                .map(box -> NUMBER.matcher(box.toString())
                        .results()
                        .mapToDouble(number -> Double.parseDouble(number.group()))
                        .toArray())
                .filter(edges -> edges.length == 2 || edges.length == 4)
                .map(edges ->
                        new Spot((edges[0] + edges[edges.length - 2]) / 2, (edges[1] + edges[edges.length - 1]) / 2))
                .filter(spot -> spot.x + spot.y > 0 && spot.x <= 1 && spot.y <= 1);
    }

    private static Stream<Element> namedRows(JsonNode arguments, String label, View view) {
        return Stream.concat(
                Stream.of(view.getElementsList(), view.getIconsList(), view.getRegionsList())
                        .flatMap(List::stream)
                        .filter(row -> row.getId() == arguments.path("element").asInt(-1)),
                ViewRows.orIconsSaying(view, label).stream());
    }

    private static Spot middle(Element row) {
        return new Spot(ViewRows.middleX(row.getBox()), ViewRows.middleY(row.getBox()));
    }
}
