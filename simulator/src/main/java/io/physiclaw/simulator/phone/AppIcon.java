package io.physiclaw.simulator.phone;

import com.google.common.collect.Lists;
import io.physiclaw.simulator.ui.App;
import io.physiclaw.simulator.ui.Box;
import io.physiclaw.simulator.ui.Layer;
import io.physiclaw.simulator.ui.Place;
import io.physiclaw.simulator.ui.Point;
import io.physiclaw.simulator.ui.Press;
import io.physiclaw.simulator.ui.Style;
import java.awt.Color;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

/** What the launcher shows of an app. An icon and its caption are one target. */
record AppIcon(App.Launcher launcher, Place place, Supplier<Integer> badge, Runnable open) {
    static final int COLUMNS = 4;
    static final double ROW_HEIGHT = 100;
    static final double SIDE = 60;
    private static final double WIDEST_CAPTION = 80;
    private static final Color BADGE = new Color(0xFF3B30);

    static Box cell(Box row, int column, int columns) {
        return row.inset(12, 6).column(column, columns);
    }

    static Box tileIn(Box cell) {
        return cell.topPart(SIDE).centred(SIDE, SIDE);
    }

    /** A long one is cut short. */
    static void addCaption(Layer layer, String caption, Box cell, Color ink) {
        layer.text(caption, cell.bottomPart(28).centred(WIDEST_CAPTION, 28), new Style(13, ink, 0.5));
    }

    static void addBadge(Layer layer, int count, Box tile) {
        if (count > 0) {
            String digits = String.valueOf(count);
            Box badge = Box.around(new Point(tile.right() - 3, tile.y() + 3), 15 + 9 * digits.length(), 24);
            layer.fill(badge, 12, BADGE);
            layer.text(digits, badge, new Style(15, Color.WHITE, 0.5));
        }
    }

    /** @param rows gives the room for each next row */
    static void addGrid(Layer layer, List<AppIcon> icons, int columns, Supplier<Box> rows, Color ink) {
        for (List<AppIcon> line : Lists.partition(icons, columns)) {
            Box row = rows.get();
            for (int i = 0; i < line.size(); i++) {
                line.get(i).addCaptioned(layer, cell(row, i, columns), ink);
            }
        }
    }

    /** Four or nine small ones, as a closed folder shows them. */
    static void addMiniatures(Layer layer, List<AppIcon> icons, Box square, int across) {
        for (int i = 0; i < Math.min(icons.size(), across * across); i++) {
            Box cell = square.row(i / across, across).column(i % across, across);
            App.Launcher app = icons.get(i).launcher;
            var unnamed = new Layer();
            unnamed.tile("", app.icon(), cell.inset(0.08 * cell.width(), 0.08 * cell.width()), app.color());
            layer.add(unnamed.painting());
        }
    }

    String caption() {
        return launcher.caption();
    }

    /** Launchers match the start of any word of a name. */
    boolean matches(String query) {
        return (" " + caption().toLowerCase(Locale.ROOT)).contains(" " + query.toLowerCase(Locale.ROOT));
    }

    void addCaptioned(Layer layer, Box cell, Color ink) {
        addBare(layer, tileIn(cell));
        addCaption(layer, caption(), cell, ink);
        layer.on(Press.TAP, cell.inset(6, 0), open);
    }

    void addBare(Layer layer, Box tile) {
        layer.tile(caption(), launcher.icon(), tile, launcher.color());
        layer.on(Press.TAP, tile, open);
        addBadge(layer, badge.get(), tile);
    }
}
