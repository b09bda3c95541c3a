package io.physiclaw.simulator.phone;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import io.physiclaw.simulator.ui.Box;
import io.physiclaw.simulator.ui.Layer;
import io.physiclaw.simulator.ui.Page;
import io.physiclaw.simulator.ui.Press;
import io.physiclaw.simulator.ui.Screen;
import io.physiclaw.simulator.ui.Style;
import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.material.Material;

/** Android's tiles, and an iPhone's Control Centre, whose tiles have no captions. */
final class QuickSettings {
    static final Color TILE = new Color(0x44464F);
    private static final Color SHADE = new Color(0x1B1B1F);
    private static final Color LIT = new Color(0xD8E2FF);
    private static final String SCREENSHOT = "Screenshot";
    private static final ImmutableMap<String, Ikon> TILES = ImmutableMap.of(
            "Internet",
            Material.WIFI,
            "Bluetooth",
            Material.BLUETOOTH,
            "Torch",
            Material.HIGHLIGHT,
            "Do Not Disturb",
            Material.DO_NOT_DISTURB_ON,
            "Auto-rotate",
            Material.SCREEN_ROTATION,
            "Battery Saver",
            Material.BATTERY_FULL,
            SCREENSHOT,
            Material.CROP_FREE);

    record State(List<String> on) {}

    private final boolean ios;
    private final Runnable takeScreenshot;
    private final List<String> on = new ArrayList<>(List.of("Internet", "Bluetooth"));

    /** @param takeScreenshot stands in for Android's side keys, which a stylus cannot press */
    QuickSettings(boolean ios, Runnable takeScreenshot) {
        this.ios = ios;
        this.takeScreenshot = takeScreenshot;
    }

    State state() {
        return new State(on.stream().sorted().toList());
    }

    Screen screen(Runnable close) {
        return new Screen("quick-settings", page -> {
            page.onPullUp(close);
            add(page, ios ? TILES.size() - 1 : TILES.size());
        });
    }

    void addFirstRows(Page page) {
        add(page, 4);
    }

    private void add(Page page, int count) {
        page.background(SHADE);
        page.strip(32);
        int columns = ios ? 4 : 2;
        for (List<String> names : Lists.partition(TILES.keySet().asList().subList(0, count), columns)) {
            Box row = page.strip(ios ? 88 : 68).inset(12, 4);
            for (int i = 0; i < names.size(); i++) {
                Box cell = row.column(i, columns);
                addTile(page.body(), names.get(i), ios ? cell.centred(68, 68) : cell.inset(4, 0));
            }
        }
        page.strip(16);
    }

    private void addTile(Layer layer, String name, Box tile) {
        Color ink = on.contains(name) ? Style.INK : Color.WHITE;
        layer.fill(tile, ios ? 34 : 28, on.contains(name) ? LIT : TILE);
        Box symbol = (ios ? tile : tile.leftPart(48)).centred(24, 24);
        layer.icon(name.toLowerCase(Locale.ROOT), Objects.requireNonNull(TILES.get(name)), symbol, ink);
        if (!ios) {
            layer.text(
                    name,
                    tile.rightPart(tile.width() - 46),
                    Style.BODY.sized(15).in(ink));
        }
        layer.on(Press.TAP, tile, () -> {
            if (name.equals(SCREENSHOT)) {
                takeScreenshot.run();
            } else if (!on.remove(name)) {
                on.add(name);
            }
        });
    }
}
