package io.physiclaw.orchestrator.tools;

import io.physiclaw.common.Problem;
import io.physiclaw.common.text.Labels;
import io.physiclaw.common.tool.Arguments;
import io.physiclaw.common.tool.Parameter;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.phone.LabelPart;
import io.physiclaw.orchestrator.phone.ListingText;
import io.physiclaw.orchestrator.phone.RowSearch;
import io.physiclaw.orchestrator.session.Caller;
import io.physiclaw.orchestrator.session.PhoneSession;
import io.physiclaw.orchestrator.touch.Observation;
import io.physiclaw.orchestrator.touch.TouchRefused;
import io.physiclaw.orchestrator.touch.TouchTarget;
import io.physiclaw.proto.vision.Element;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Where a caller aims a gesture: a box, a row of their last view, or words on the screen. */
@FunctionalInterface
interface TargetArgument {
    Parameter<ScreenBox> BBOX = Bbox.PARAMETER.optional();
    Parameter<Integer> ELEMENT = Parameter.integer("element", 0, 9999, "Or an id in your latest listing.")
            .optional();
    Parameter<SoughtText> TEXT = SoughtText.parameter("text", "Or a row's label; with element, words in it.")
            .optional();
    Parameter<SoughtText> NEAR =
            SoughtText.parameter("near", "Words beside the text that is meant.").optional();
    List<Parameter<?>> PARAMETERS = List.of(BBOX, ELEMENT, TEXT, NEAR);

    /** @throws TouchRefused if it names no one place */
    TouchTarget locate(PhoneSession session);

    static TargetArgument of(Arguments arguments) {
        List<TargetArgument> given = given(arguments, TEXT);
        if (given.size() != 1) {
            throw new Problem("Give exactly one of bbox, element and text.");
        }
        return given.get(0);
    }

    /** The latest listing may have gone to another client, in which case its ids mean other rows. */
    static void refuseElementOfSharedCaller(Arguments arguments, Caller caller) {
        if (caller.isShared() && arguments.find(ELEMENT).isPresent()) {
            throw new Problem("This connection cannot use element ids: aim by the row's bbox or text. For ids, its"
                    + " owner adds ?caller=NAME to the server's address.");
        }
    }

    /** @param label the parameter that names a row by its words, or words in the row that another names */
    static List<TargetArgument> given(Arguments arguments, Parameter<SoughtText> label) {
        Optional<SoughtText> words = arguments.find(label);
        Optional<SoughtText> near = arguments.find(NEAR);
        List<TargetArgument> places = Stream.of(
                        arguments.find(BBOX).map(box -> inBox(box, words)),
                        arguments.find(ELEMENT).map(id -> inElement(id, words)))
                .flatMap(Optional::stream)
                .toList();
        if (near.isPresent() && (words.isEmpty() || !places.isEmpty())) {
            throw new Problem("near goes with %s alone.".formatted(label.name()));
        }
        return places.isEmpty()
                ? words.stream()
                        .map(sought -> onScreen(
                                observation -> near.map(other -> new NearbyLabel(sought, other).in(observation))
                                        .orElseGet(() -> theRowSaying(sought, observation))))
                        .toList()
                : places;
    }

    static ScreenBox theRowSaying(SoughtText sought, Observation observation) {
        List<Element> rows = RowSearch.targetsSaying(observation.view(), sought.text());
        if (rows.size() == 1) {
            return ScreenBox.of(rows.get(0).getBox());
        }
        if (!rows.isEmpty()) {
            String choice = ListingText.isListed(rows.get(0)) ? "element: " + ids(rows) : "bbox";
            throw new TouchRefused(
                    "Several rows say %s. Choose one by %s. Or say what it is near.".formatted(sought, choice),
                    observation);
        }
        if (sought.rowsSaying(observation.view()).stream().anyMatch(Element::getCovered)) {
            throw new TouchRefused("%s is behind a dialog. Answer or close that first.".formatted(sought), observation);
        }
        List<Element> partial = sought.listedRowsHolding(observation.view());
        String hint = partial.isEmpty()
                ? "Try scroll_to, or a bbox."
                : "It is part of a longer label; if you mean that, give its element too: %s.".formatted(ids(partial));
        throw new TouchRefused("No row says %s. %s".formatted(sought, hint), observation);
    }

    /** Ids alone, since the phone's own text must stay out of the result's first block. */
    static String ids(List<Element> rows) {
        return rows.stream().map(row -> Integer.toString(row.getId())).collect(Collectors.joining(", "));
    }

    private static TargetArgument onScreen(Function<Observation, ScreenBox> finder) {
        return session -> {
            Function<Observation, TouchTarget> aim =
                    now -> session.callersTarget(finder.apply(now)).alsoSeenIn(now);
            try {
                return aim.apply(session.currentView());
            } catch (TouchRefused notInThatReading) {
                return aim.apply(session.look());
            }
        };
    }

    private static TargetArgument inBox(ScreenBox box, Optional<SoughtText> words) {
        return words.map(sought -> onScreen(observation -> theOnly(
                        ListingText.rowsOf(observation.view())
                                .flatMap(row -> sought.placesIn(row).stream())
                                .filter(found -> found.box().overlaps(box))
                                .toList(),
                        sought,
                        "that bbox",
                        () -> observation)))
                .orElse(session -> session.callersTarget(box));
    }

    private static TargetArgument inElement(int id, Optional<SoughtText> words) {
        return session -> {
            Element row = session.callersView().stream()
                    .flatMap(observation -> ListingText.rowsOf(observation.view()))
                    .filter(each -> each.getId() == id)
                    .findFirst()
                    .orElseThrow(() -> new TouchRefused(
                            "Your latest listing has no element %d. Choose from this one.".formatted(id),
                            session.look()));
            return session.callersTarget(words.filter(sought -> !Labels.same(sought.text(), row.getLabel()))
                    .map(sought -> theOnly(sought.placesIn(row), sought, "element " + id, session::look))
                    .orElse(ScreenBox.of(row.getBox())));
        };
    }

    private static ScreenBox theOnly(
            List<LabelPart> found, SoughtText sought, String where, Supplier<Observation> observation) {
        if (found.size() != 1) {
            throw new TouchRefused(
                    found.isEmpty()
                            ? "%s was not found in %s. Aim with one of bbox, element and text.".formatted(sought, where)
                            : "%s is in %s more than once. Give a bbox around the one.".formatted(sought, where),
                    observation.get());
        }
        return found.get(0).box();
    }
}
