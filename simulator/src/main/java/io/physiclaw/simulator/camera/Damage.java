package io.physiclaw.simulator.camera;

import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;

/**
 * The parts of the frame that are out of date. It keeps a rectangle for each strip, since a beam and a wire fill little
 * of the box around them.
 */
final class Damage {
    /** A whole number of a JPEG's blocks. */
    private static final int STRIP_PX = 96;

    private final Rectangle[] strips = new Rectangle[(Optics.HEIGHT + STRIP_PX - 1) / STRIP_PX];

    void add(Rectangle region) {
        Rectangle seen = region.intersection(Mats.FRAME);
        if (seen.isEmpty()) {
            return;
        }
        for (int i = seen.y / STRIP_PX; i * STRIP_PX < seen.y + seen.height; i++) {
            Rectangle part = seen.intersection(new Rectangle(0, i * STRIP_PX, Optics.WIDTH, STRIP_PX));
            strips[i] = strips[i] == null ? part : strips[i].union(part);
        }
    }

    void add(Damage other, int marginPx) {
        other.regions().forEach(region -> add(Mats.grown(region, marginPx)));
    }

    /** Strips that line up are joined. */
    List<Rectangle> regions() {
        List<Rectangle> regions = new ArrayList<>();
        var last = new Rectangle();
        for (Rectangle strip : strips) {
            if (strip == null) {
                continue;
            }
            if (strip.x == last.x && strip.width == last.width && strip.y == last.y + last.height) {
                last.add(strip);
            } else {
                last = new Rectangle(strip);
                regions.add(last);
            }
        }
        return regions;
    }
}
