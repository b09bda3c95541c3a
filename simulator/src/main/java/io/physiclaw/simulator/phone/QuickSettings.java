package io.physiclaw.simulator.phone;

import io.physiclaw.simulator.ui.Box;
import io.physiclaw.simulator.ui.Layer;
import io.physiclaw.simulator.ui.Point;
import io.physiclaw.simulator.ui.Press;
import io.physiclaw.simulator.ui.Style;
import java.awt.Color;
import org.kordamp.ikonli.material.Material;

/** Android's shade, with the one tile that stands in for the side keys, which a stylus cannot press. */
record QuickSettings(PhoneModel model, Runnable close, Runnable takeScreenshot) implements Surface {
    private static final Color SHADE = new Color(0x1B1B1F);
    private static final Color TILE = new Color(0x44464F);

    @Override
    public void press(Press press, Point point) {
        layOut().actionAt(press, point).ifPresent(Runnable::run);
    }

    @Override
    public void release(Swipe swipe) {
        if (!swipe.sideways() && swipe.trail().downward() < 0) {
            close.run();
        }
    }

    @Override
    public View view() {
        return View.dark("quick-settings", layOut());
    }

    private Layer layOut() {
        var layer = new Layer();
        layer.fill(model.screen(), 0, SHADE);
        Box tile = model.safeArea().topPart(64).shifted(0, 48).inset(16, 0).column(0, 2);
        layer.fill(tile, 28, TILE);
        layer.icon("screenshot", Material.CROP_FREE, tile.leftPart(56).centred(24, 24), Color.WHITE);
        layer.text("Screenshot", tile.rightPart(tile.width() - 56), Style.BODY.in(Color.WHITE));
        layer.on(Press.TAP, tile, () -> {
            close.run();
            takeScreenshot.run();
        });
        return layer;
    }
}
