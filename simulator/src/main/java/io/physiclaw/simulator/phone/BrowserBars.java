package io.physiclaw.simulator.phone;

import io.physiclaw.simulator.ui.Box;
import io.physiclaw.simulator.ui.Layer;
import io.physiclaw.simulator.ui.Page;
import io.physiclaw.simulator.ui.Style;
import io.physiclaw.simulator.world.Dice;
import java.awt.Color;
import org.kordamp.ikonli.material.Material;

/** Where a browser's bars leave room for the page, and how they look. */
public record BrowserBars(Box viewport, Box addressBar, boolean dark) {
    public static BrowserBars draw(Dice dice, PhoneModel model) {
        boolean ios = model.platform() == Platform.IOS;
        boolean addressOnTop = ios ? dice.flip() : dice.whole(1, 4) > 1;
        int addressHeight = dice.whole(46, 58);
        int toolbarHeight = ios ? dice.whole(42, 50) : 0;
        Box safe = model.safeArea();
        // Android's bars are whole pixels, which are not whole points.
        double top = safe.y() + (addressOnTop ? addressHeight : 0) + (ios ? 0 : dice.whole(0, 2) / model.pixelRatio());
        var viewport = new Box(0, top, safe.width(), safe.height() - addressHeight - toolbarHeight);
        var addressBar = new Box(0, addressOnTop ? safe.y() : viewport.bottom(), safe.width(), addressHeight);
        return new BrowserBars(viewport, addressBar, dice.flip());
    }

    void layOut(Page page, PhoneModel model, String address, boolean black) {
        Color bars = dark ? new Color(0x2C2C2F) : new Color(0xF3F3F5);
        Color field = dark ? new Color(0x48484C) : new Color(0xDFDFE3);
        Color ink = dark || black ? new Color(0xE6E6EA) : Style.INK;
        page.background(black ? Color.BLACK : bars);
        Layer layer = page.fixed();
        Box pill = addressBar.inset(22, 7);
        layer.fill(pill, 12, black ? Color.BLACK : field);
        layer.text(address, pill.inset(40, 0), new Style(16, ink, 0.5));
        layer.icon("refresh", Material.REFRESH, pill.rightPart(40).centred(20, 20), ink);
        if (model.platform() == Platform.IOS) {
            Box toolbar = model.safeArea().bottomPart(42);
            layer.icon("back", Material.ARROW_BACK_IOS, toolbar.column(0, 4).centred(22, 22), ink);
            layer.icon("share", Material.SHARE, toolbar.column(1, 4).centred(22, 22), ink);
            layer.icon(
                    "bookmarks", Material.BOOKMARK_BORDER, toolbar.column(2, 4).centred(22, 22), ink);
            layer.icon("tabs", Material.FILTER_NONE, toolbar.column(3, 4).centred(22, 22), ink);
        }
    }
}
