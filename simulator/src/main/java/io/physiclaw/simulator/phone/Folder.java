package io.physiclaw.simulator.phone;

import io.physiclaw.simulator.ui.Box;
import io.physiclaw.simulator.ui.Layer;
import io.physiclaw.simulator.ui.Press;
import io.physiclaw.simulator.ui.Style;
import java.awt.Color;
import java.util.List;
import java.util.stream.Stream;

/** Apps behind one icon of a home page. */
record Folder(String name, List<AppIcon> apps, PhoneModel model) {
    private static final int COLUMNS = 3;

    void addClosed(Layer layer, Box cell, Runnable open) {
        Box tile = AppIcon.tileIn(cell);
        layer.fill(tile, model.ios() ? 14 : 30, new Color(255, 255, 255, model.ios() ? 90 : 220));
        AppIcon.addMiniatures(layer, apps, model.ios() ? tile.inset(6, 6) : tile.inset(10, 10), model.ios() ? 3 : 2);
        layer.nameIcon("folder", tile);
        AppIcon.addCaption(layer, name, cell, Color.WHITE);
        AppIcon.addBadge(layer, apps.stream().mapToInt(app -> app.badge().get()).sum(), tile);
        layer.on(Press.TAP, cell.inset(6, 0), open);
    }

    /** On iOS it has the screen to itself, and on Android it lies over the page. */
    Box panel() {
        int rows = model.ios() ? 3 : (apps.size() + COLUMNS - 1) / COLUMNS;
        Box panel = model.screen().centred(300, rows * AppIcon.ROW_HEIGHT + (model.ios() ? 24 : 64));
        return model.ios() ? panel : panel.shifted(0, -0.15 * model.height());
    }

    void addOpen(Layer layer, Runnable close) {
        Box panel = panel();
        boolean ios = model.ios();
        Color ink = ios ? Color.WHITE : Style.INK;
        layer.on(Press.TAP, model.screen(), close);
        layer.on(Press.TAP, panel, () -> {});
        layer.fill(panel, ios ? 38 : 26, ios ? new Color(255, 255, 255, 70) : AppDrawer.SURFACE);
        layer.text(
                name,
                ios ? panel.topPart(40).shifted(0, -64) : panel.bottomPart(52),
                new Style(ios ? 34 : 16, ink, 0.5));
        Box first = panel.topPart(AppIcon.ROW_HEIGHT).shifted(0, 14);
        var rows =
                Stream.iterate(first, row -> row.shifted(0, AppIcon.ROW_HEIGHT)).iterator();
        AppIcon.addGrid(layer, apps, COLUMNS, rows::next, ink);
    }
}
