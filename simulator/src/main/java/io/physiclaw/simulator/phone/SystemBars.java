package io.physiclaw.simulator.phone;

import io.physiclaw.simulator.ui.Box;
import io.physiclaw.simulator.ui.Layer;
import io.physiclaw.simulator.ui.Press;
import io.physiclaw.simulator.ui.Style;
import java.awt.Color;
import java.time.LocalTime;
import org.kordamp.ikonli.material.Material;

/** The status bar and the navigation bar, which lie over every app. */
final class SystemBars {
    private SystemBars() {}

    static Layer layOut(PhoneModel model, boolean onDark, LocalTime time, Screens screens) {
        var layer = new Layer();
        Color ink = onDark ? Color.WHITE : Style.INK;
        addStatus(layer, model, time, ink);
        Box bar = model.screen().bottomPart(model.navigationBar());
        if (model.platform() == Platform.ANDROID_BUTTONS) {
            addButtons(layer, bar.inset(bar.width() / 10, 0), ink, screens);
        } else {
            layer.fill(bar.bottomPart(21).centred(model.width() / 3.0, 5), 2.5, ink);
        }
        return layer;
    }

    private static void addStatus(Layer layer, PhoneModel model, LocalTime time, Color ink) {
        Box bar = model.screen().topPart(model.statusBar()).inset(18, 0).shifted(0, 2);
        layer.text(time.toString(), bar.leftPart(62), new Style(15, ink, 0.5));
        Box symbols = bar.rightPart(60);
        layer.icon("signal", Material.SIGNAL_CELLULAR_ALT, symbols.column(0, 3).centred(17, 17), ink);
        layer.icon("wifi", Material.WIFI, symbols.column(1, 3).centred(17, 17), ink);
        layer.icon("battery", Material.BATTERY_FULL, symbols.column(2, 3).centred(17, 17), ink);
    }

    private static void addButtons(Layer layer, Box bar, Color ink, Screens screens) {
        layer.icon("back", Material.ARROW_BACK_IOS, bar.column(0, 3).centred(20, 20), ink);
        layer.icon("home", Material.PANORAMA_FISH_EYE, bar.column(1, 3).centred(20, 20), ink);
        layer.icon("recents", Material.CROP_SQUARE, bar.column(2, 3).centred(22, 22), ink);
        layer.on(Press.TAP, bar.column(0, 3), screens::back);
        layer.on(Press.TAP, bar.column(1, 3), screens::goHome);
    }
}
