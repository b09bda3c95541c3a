package io.physiclaw.simulator.browser;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import io.physiclaw.simulator.ui.Box;
import io.physiclaw.simulator.ui.Layer;
import io.physiclaw.simulator.ui.Paintings;
import io.physiclaw.simulator.ui.Point;
import io.physiclaw.simulator.ui.Style;
import io.physiclaw.simulator.world.Painting;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Path2D;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the bridge tells its page to draw. */
record BridgeScene(
        long id,
        @JsonSetter(nulls = Nulls.AS_EMPTY) List<Box> blocks,
        @JsonSetter(nulls = Nulls.AS_EMPTY) List<Circle> circles,
        @JsonSetter(nulls = Nulls.AS_EMPTY) List<Caption> captions,
        @Nullable Copy copy) {
    private static final float RING_WIDTH = 3;
    private static final double ANY_LINE_FITS = 10_000;

    record Circle(double x, double y, double radius) {}

    record Caption(double x, double y, String text) {}

    /** What a click puts on the clipboard. */
    record Copy(long id, String text) {}

    /** One path, so that no seam shows where blocks meet between pixels. */
    private record Blocks(List<Box> boxes, Color ink) implements Painting {
        @Override
        public void paint(Graphics2D graphics) {
            var path = new Path2D.Double();
            boxes.forEach(box -> path.append(box.shape(), false));
            graphics.setColor(ink);
            graphics.fill(path);
        }
    }

    Painting painting() {
        return drawOn(new Layer(), Color.BLACK);
    }

    /** As a browser shows it that recolours even a canvas. */
    Painting darkened(Box viewport) {
        var layer = new Layer();
        layer.fill(viewport, 0, new Color(0x121212));
        return drawOn(layer, new Color(0xE6E6E6));
    }

    private Painting drawOn(Layer layer, Color ink) {
        layer.add(new Blocks(blocks, ink));
        for (Circle circle : circles) {
            layer.add(new Paintings.Ring(new Point(circle.x, circle.y), circle.radius, RING_WIDTH, ink));
        }
        for (Caption caption : captions) {
            Box line = Box.around(new Point(caption.x, caption.y), ANY_LINE_FITS, 0);
            layer.text(caption.text, line, Style.BODY.in(ink).centred());
        }
        return layer.painting();
    }
}
