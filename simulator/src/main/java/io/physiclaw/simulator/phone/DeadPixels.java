package io.physiclaw.simulator.phone;

import io.physiclaw.simulator.ui.Box;
import io.physiclaw.simulator.world.Painting;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Area;
import java.util.List;

/** The parts of the screen's rectangle that give no light: beyond its round corners, and the cutout. */
record DeadPixels(PhoneModel model) implements Painting {
    private static final double CUTOUT_RADIUS = 20;

    @Override
    public void paint(Graphics2D graphics) {
        var corners = new Area(model.screen().shape());
        corners.subtract(new Area(model.screen().rounded(model.cornerRadius())));
        graphics.setColor(Color.BLACK);
        // Filling one end at a time spares the rasteriser the rows between.
        for (Box end : List.of(
                model.screen().topPart(model.cornerRadius()), model.screen().bottomPart(model.cornerRadius()))) {
            var part = new Area(end.shape());
            part.intersect(corners);
            graphics.fill(part);
        }
        graphics.fill(
                model.cutout().rounded(Math.min(CUTOUT_RADIUS, model.cutout().height() / 2)));
    }
}
