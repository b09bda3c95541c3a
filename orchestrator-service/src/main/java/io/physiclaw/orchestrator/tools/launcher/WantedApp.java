package io.physiclaw.orchestrator.tools.launcher;

import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.phone.RowSearch;
import io.physiclaw.orchestrator.tools.scrolling.ScrollPane;
import io.physiclaw.orchestrator.touch.CalibratedRig;
import io.physiclaw.orchestrator.touch.Observation;
import io.physiclaw.proto.vision.View;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Recognises one app on the screen: by its whole caption, or else by the icon that a search once showed for it. */
record WantedApp(AppName name, AppMemory memory, CalibratedRig rig) {
    private static final double SAME_ICON = 0.88;

    /** How far the next likest icon must fall short. */
    private static final double MARGIN = 0.05;

    /** On a home page, where a caption will do whose icon was not made out. */
    Optional<ScreenBox> onPage(Observation page) {
        View view = page.view();
        return captionedIn(view)
                .or(() -> byIcon(page))
                .or(() -> theOnly(RowSearch.rowsSaying(view, name.text()).stream()
                        .filter(row -> ScrollPane.isOnPage(row, view))
                        .map(row -> ScreenBox.of(row.getBox()))
                        .toList()));
    }

    /** Among icons, where other rows may say the name too. */
    Optional<ScreenBox> amongIcons(Observation observation) {
        return captionedIn(observation.view()).or(() -> byIcon(observation));
    }

    /** For the hits of a search for the name's last word, or for all of it. */
    Optional<ScreenBox> underCutCaption(View hits) {
        return theOnly(iconsIn(hits, name::mayBeCutTo));
    }

    /** Whether a page with these captions is worth a look. */
    boolean mayBeAmong(List<String> captions) {
        return captions.stream()
                .anyMatch(caption -> name.is(caption)
                        || (name.mayBeCutTo(caption) && memory.iconOf(name).isPresent()));
    }

    /** Whether it took a search before, or has a caption that only a search can make sure of. */
    boolean wantsSearch(PageMap home) {
        return memory.iconOf(name).isPresent()
                || home.pages().stream().flatMap(List::stream).anyMatch(name::mayBeCutTo);
    }

    void rememberIcon(ScreenBox icon, Observation observation) {
        memory.noteIcon(
                name,
                rig.vision().printIcon(observation.frame(), rig.calibration().screenMesh(), icon));
    }

    private Optional<ScreenBox> captionedIn(View view) {
        return theOnly(iconsIn(view, name::is));
    }

    private Optional<ScreenBox> byIcon(Observation observation) {
        List<ScreenBox> places = AppIcon.in(observation.view()).stream()
                .filter(icon -> icon.isDocked() || name.mayBeCutTo(icon.caption()))
                .map(AppIcon::box)
                .toList();
        return memory.iconOf(name).filter(any -> !places.isEmpty()).flatMap(print -> {
            List<Double> likenesses = rig.vision()
                    .matchIcon(observation.frame(), rig.calibration().screenMesh(), print, places);
            double best = likenesses.stream().reduce(0.0, Math::max);
            return theOnly(IntStream.range(0, places.size())
                    .filter(index -> best >= SAME_ICON && likenesses.get(index) > best - MARGIN)
                    .mapToObj(places::get)
                    .toList());
        });
    }

    private static List<ScreenBox> iconsIn(View view, Predicate<String> caption) {
        return AppIcon.in(view).stream()
                .filter(icon -> caption.test(icon.caption()))
                .map(AppIcon::box)
                .toList();
    }

    private static Optional<ScreenBox> theOnly(List<ScreenBox> boxes) {
        return boxes.size() == 1 ? Optional.of(boxes.get(0)) : Optional.empty();
    }
}
