package io.physiclaw.orchestrator.tools.launcher;

import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.proto.vision.Screen;
import io.physiclaw.proto.vision.View;
import java.util.List;

/**
 * An icon on one of the launcher's screens.
 *
 * @param caption empty in the Dock
 */
record AppIcon(String caption, ScreenBox box) {
    /** In widths of the screen. A search's other hits have smaller pictures, with their words beside them. */
    private static final double SMALLEST = 0.1;

    private static final double DOCK_STARTS = 0.76;

    /** A folder or a search is no home page to vision-service, but its icons have their captions too. */
    static List<AppIcon> in(View view) {
        if (view.getScreen().getKind() == Screen.Kind.HOME) {
            return view.getScreen().getAppsList().stream()
                    .map(app -> new AppIcon(app.getName(), ScreenBox.of(app.getIcon())))
                    .toList();
        }
        return view.getIconsList().stream()
                .map(icon -> new AppIcon(icon.getLabel(), ScreenBox.of(icon.getBox())))
                .filter(icon -> icon.box.width() >= SMALLEST && icon.standsOnCaptionIn(view))
                .toList();
    }

    /** Its label may be the name of its glyph instead. */
    private boolean standsOnCaptionIn(View view) {
        var below = new ScreenBox(box.left(), box.centre().y(), box.right(), box.bottom() + box.height());
        return view.getElementsList().stream()
                .anyMatch(row -> row.getLabel().equals(caption)
                        && below.contains(ScreenBox.of(row.getBox()).centre()));
    }

    boolean isDocked() {
        return caption.isEmpty() && box.centre().y() > DOCK_STARTS;
    }
}
