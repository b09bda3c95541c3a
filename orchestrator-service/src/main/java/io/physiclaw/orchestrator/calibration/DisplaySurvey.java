package io.physiclaw.orchestrator.calibration;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.bridge.BrowserTab;
import io.physiclaw.orchestrator.bridge.CornerMarking;
import io.physiclaw.orchestrator.geometry.CameraMap;
import io.physiclaw.orchestrator.geometry.PagePoint;
import io.physiclaw.orchestrator.geometry.PageRect;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.orchestrator.rig.CameraMesh;
import io.physiclaw.proto.vision.Outline;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Finds where the page's viewport sits in the whole display, which the page itself cannot know. */
final class DisplaySurvey {
    private static final double SURROUND_PX = 40;
    private static final double TOLERANCE_PX = 4;
    private static final double HAND_TOLERANCE_PX = 12;
    private static final Duration TIME_TO_MARK = Duration.ofMinutes(10);

    private final CalibrationSession session;
    private final List<BrowserTab.Size> screens;
    private final PageRect viewport;

    private final PageRect area;
    private final ScreenBox viewportInArea;
    private final CameraMesh mesh;

    DisplaySurvey(CalibrationSession session, CameraMap camera) {
        this.session = session;
        screens = session.tab().possibleScreens();
        viewport = session.tab().page();
        double barsHeight = Math.max(0, screens.get(0).height() - viewport.height());
        area = viewport.grownBy(SURROUND_PX, barsHeight + SURROUND_PX);
        viewportInArea = area.fractionsOf(viewport);
        mesh = CameraMesh.over(area, camera);
    }

    /** Empty unless the lit outline agrees with a size that the screen may have. */
    Optional<PageRect> byOutline() {
        return screens.stream().flatMap(screen -> byOutline(screen).stream()).findFirst();
    }

    private Optional<PageRect> byOutline(BrowserTab.Size screen) {
        Outline outline = outline(screen);
        if (!outline.hasDisplay()) {
            return Optional.empty();
        }
        ScreenPoint lit = ScreenBox.of(outline.getDisplay()).centre();
        PagePoint centre = area.at(lit.x(), lit.y());
        return Math.abs(centre.x() - viewport.centre().x()) <= TOLERANCE_PX
                ? Optional.of(centredOn(centre.y(), screen))
                : Optional.empty();
    }

    PageRect byAsking(CornerMarking marking, Runnable invite) {
        BrowserTab.Size tallest = screens.get(0);
        var request = new CornerMarking.Request(
                outline(tallest).getJpeg(),
                viewportInArea.left(),
                tallest.width() / area.width(),
                new CornerMarking.Edges(viewportInArea.top(), viewportInArea.bottom()),
                (screens.get(screens.size() - 1).height() - HAND_TOLERANCE_PX) / area.height());
        CornerMarking.Edges edges = marking.ask(request, invite, TIME_TO_MARK)
                .orElseThrow(
                        () -> new Problem("The display's corners were not marked in time. With the phone in its light"
                                + " theme, the camera can usually find them alone."));
        double top = area.at(0, edges.top()).y();
        double height = area.at(0, edges.bottom()).y() - top;
        // The page's own figure is more exact than a hand, unless it is plainly wrong.
        return screens.stream()
                .filter(screen -> Math.abs(height - screen.height()) <= HAND_TOLERANCE_PX)
                .findFirst()
                .map(screen -> centredOn(top + height / 2, screen))
                .orElse(new PageRect(0, top, tallest.width(), height));
    }

    private Outline outline(BrowserTab.Size screen) {
        return session.vision()
                .findOutline(
                        session.look(),
                        mesh,
                        viewportInArea,
                        screen.width() / area.width(),
                        screen.height() / area.height());
    }

    private static PageRect centredOn(double y, BrowserTab.Size screen) {
        return new PageRect(0, y - screen.height() / 2, screen.width(), screen.height());
    }
}
