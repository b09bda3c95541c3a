package io.physiclaw.orchestrator.tools;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.control.Caller;
import io.physiclaw.orchestrator.control.PhoneSession;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.listing.Listing;
import io.physiclaw.orchestrator.listing.RowSearch;
import io.physiclaw.orchestrator.touch.Declined;
import io.physiclaw.orchestrator.touch.TouchTarget;
import io.physiclaw.orchestrator.view.Observation;
import io.physiclaw.proto.vision.Element;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Where a caller aims a gesture: a box, a row of their last view, or words on the screen. */
@FunctionalInterface
interface Target {
    Parameter<ScreenBox> BBOX = Bbox.PARAMETER.optional();
    Parameter<Integer> ELEMENT = Parameter.integer("element", 0, 9999, "Or an id in your latest listing.")
            .optional();
    Parameter<Phrase> TEXT = Parameter.phrase("text", "Or a row's label.").optional();
    List<Parameter<?>> PARAMETERS = List.of(BBOX, ELEMENT, TEXT);

    /** @throws Declined if it names no one place */
    TouchTarget locate(PhoneSession session);

    static Target of(Arguments arguments) {
        List<Target> given = given(arguments, TEXT);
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

    /** @param label the parameter that names a row by its words */
    static List<Target> given(Arguments arguments, Parameter<Phrase> label) {
        return Stream.of(
                        arguments.find(BBOX).<Target>map(box -> session -> session.callersTarget(box)),
                        arguments
                                .find(ELEMENT)
                                .<Target>map(id -> session -> session.callersTarget(inCallersView(id, session))),
                        arguments.find(label).<Target>map(phrase -> session -> onScreen(phrase, session)))
                .flatMap(Optional::stream)
                .toList();
    }

    static ScreenBox theRowSaying(Phrase phrase, Observation sight) {
        List<Element> rows = RowSearch.targetsSaying(sight.view(), phrase.text());
        if (rows.size() == 1) {
            return ScreenBox.of(rows.get(0).getBox());
        }
        if (!rows.isEmpty()) {
            String choice = Listing.isListed(rows.get(0)) ? "element: " + ids(rows) : "bbox";
            throw new Declined("Several rows say %s. Choose one by %s.".formatted(phrase, choice), sight);
        }
        if (phrase.rowsSaying(sight.view()).stream().anyMatch(Element::getCovered)) {
            throw new Declined("%s is behind a dialog. Answer or close that first.".formatted(phrase), sight);
        }
        List<Element> partial = phrase.listedRowsHolding(sight.view());
        String hint = partial.isEmpty()
                ? "Try scroll_to, or a bbox."
                : "It is part of a longer label; if you mean that, choose it by element: %s.".formatted(ids(partial));
        throw new Declined("No row says %s. %s".formatted(phrase, hint), sight);
    }

    /** Ids alone, since the phone's own text must stay out of the result's first block. */
    static String ids(List<Element> rows) {
        return rows.stream().map(row -> Integer.toString(row.getId())).collect(Collectors.joining(", "));
    }

    private static TouchTarget onScreen(Phrase label, PhoneSession session) {
        Observation now = session.look();
        return session.callersTarget(theRowSaying(label, now)).alsoSeenIn(now);
    }

    private static ScreenBox inCallersView(int id, PhoneSession session) {
        return session.callersView().stream()
                .flatMap(sight -> Listing.rowsOf(sight.view()))
                .filter(row -> row.getId() == id)
                .map(row -> ScreenBox.of(row.getBox()))
                .findFirst()
                .orElseThrow(() -> new Declined(
                        "Your latest listing has no element %d. Choose from this one.".formatted(id), session.look()));
    }
}
