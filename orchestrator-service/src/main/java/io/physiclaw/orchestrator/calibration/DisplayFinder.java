package io.physiclaw.orchestrator.calibration;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.bridge.CornerMarking;
import io.physiclaw.orchestrator.bridge.Tab;
import io.physiclaw.orchestrator.geometry.CameraMap;
import io.physiclaw.orchestrator.geometry.PagePoint;
import io.physiclaw.orchestrator.geometry.PageRect;
import io.physiclaw.orchestrator.rig.Meshes;
import io.physiclaw.proto.vision.Box;
import io.physiclaw.proto.vision.Mesh;
import io.physiclaw.proto.vision.Outline;
import io.physiclaw.proto.vision.OutlineSearch;
import java.time.Duration;
import java.util.Optional;

/** Finds where the page's viewport sits in the whole display, which the page itself cannot know. */
final class DisplayFinder {
    private static final double SURROUND_PX = 40;
    private static final double TOLERANCE_PX = 4;
    private static final double HAND_TOLERANCE_PX = 12;
    private static final Duration TIME_TO_MARK = Duration.ofMinutes(10);

    private final Bench bench;
    private final Tab.Size screen;
    private final PageRect viewport;

    private final PageRect area;
    private final Mesh mesh;

    DisplayFinder(Bench bench, CameraMap camera) {
        this.bench = bench;
        screen = bench.tab().screen();
        viewport = bench.tab().page();
        double barsHeight = Math.max(0, screen.height() - viewport.height());
        area = viewport.grownBy(SURROUND_PX, barsHeight + SURROUND_PX);
        mesh = Meshes.over(area, camera);
    }

    /** Empty unless the lit outline agrees with the size that the page reported. */
    Optional<PageRect> byOutline() {
        Outline outline = outline();
        if (!outline.hasDisplay()) {
            return Optional.empty();
        }
        Box lit = outline.getDisplay();
        PagePoint centre = area.at((lit.getLeft() + lit.getRight()) / 2, (lit.getTop() + lit.getBottom()) / 2);
        return Math.abs(centre.x() - viewport.centre().x()) <= TOLERANCE_PX
                ? Optional.of(displayFrom(centre.y() - screen.height() / 2))
                : Optional.empty();
    }

    PageRect byAsking(CornerMarking marking, Runnable invite) {
        var request = new CornerMarking.Request(
                outline().getJpeg(),
                across(0),
                screen.width() / area.width(),
                new CornerMarking.Edges(down(0), down(viewport.height())));
        CornerMarking.Edges edges = marking.ask(request, invite, TIME_TO_MARK)
                .orElseThrow(
                        () -> new Problem("The display's corners were not marked in time. With the phone in its light"
                                + " theme, the camera can usually find them alone."));
        double top = area.at(0, edges.top()).y();
        double height = area.at(0, edges.bottom()).y() - top;
        // The page's own figure is more exact than a hand, unless it is plainly wrong.
        return Math.abs(height - screen.height()) <= HAND_TOLERANCE_PX
                ? displayFrom(top + (height - screen.height()) / 2)
                : new PageRect(0, top, screen.width(), height);
    }

    private Outline outline() {
        var search = OutlineSearch.newBuilder()
                .setViewport(Box.newBuilder()
                        .setLeft(across(0))
                        .setTop(down(0))
                        .setRight(across(viewport.width()))
                        .setBottom(down(viewport.height())))
                .setWidthFraction(screen.width() / area.width())
                .setHeightFraction(screen.height() / area.height());
        return bench.vision().findOutline(bench.look(), mesh, search.build());
    }

    private PageRect displayFrom(double top) {
        return new PageRect(0, top, screen.width(), screen.height());
    }

    private double across(double x) {
        return (x - area.left()) / area.width();
    }

    private double down(double y) {
        return (y - area.top()) / area.height();
    }
}
