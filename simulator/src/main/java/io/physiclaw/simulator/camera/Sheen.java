package io.physiclaw.simulator.camera;

import io.physiclaw.simulator.world.Dice;
import io.physiclaw.simulator.world.Fraction;
import io.physiclaw.simulator.world.Placement;
import io.physiclaw.simulator.world.TablePoint;
import java.awt.Color;
import java.awt.RadialGradientPaint;
import java.awt.Shape;
import java.awt.geom.Point2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.opencv.core.Core;
import org.opencv.core.Mat;

/**
 * What lies over the screen's picture, but under the carriage.
 *
 * @param moireDepth the share of the screen's light that the darkest fringe loses
 */
record Sheen(List<Reflection> reflections, double moireDepth) {
    static final Sheen NONE = new Sheen(List.of(), 0);
    private static final double FRINGE_PX = 23;

    /** @param opacity at its centre */
    record Reflection(Fraction centre, double radiusMm, double opacity) {}

    /** A lamp's broad reflection, with its diodes as a few bright dots. */
    static List<Reflection> lamp(Dice dice) {
        var centre = new Fraction(dice.between(0.15, 0.85), dice.between(0.15, 0.85));
        List<Reflection> lamp =
                new ArrayList<>(List.of(new Reflection(centre, dice.between(18, 30), dice.between(0.55, 0.8))));
        for (int dots = dice.whole(3, 6); dots > 0; dots--) {
            var dot = new Fraction(centre.x() + dice.plusOrMinus(0.25), centre.y() + dice.plusOrMinus(0.12));
            lamp.add(new Reflection(dot, dice.between(1.2, 2.2), 1));
        }
        return List.copyOf(lamp);
    }

    void reflectIn(Mat frame, Placement phone, Projection projection) {
        if (reflections.isEmpty()) {
            return;
        }
        var screen = new RoundRectangle2D.Double(
                -phone.widthMm() / 2, -phone.heightMm() / 2, phone.widthMm(), phone.heightMm(), 0, 0);
        Shape glass = projection.outline(screen, phone.transform(), 0);
        Mats.drawOn(frame, graphics -> {
            for (Reflection reflection : reflections) {
                graphics.setPaint(paintOf(reflection, phone, projection));
                graphics.fill(glass);
            }
        });
    }

    /** Perspective bends the fringes, since it changes how the screen's pixels fall on the sensor's. */
    void fringe(Mat glow) {
        if (moireDepth == 0) {
            return;
        }
        var passed = new byte[3 * glow.cols() * glow.rows()];
        int next = 0;
        for (int y = 0; y < glow.rows(); y++) {
            for (int x = 0; x < glow.cols(); x++) {
                double phase = 2 * Math.PI * Math.hypot(x + 400, 1.6 * (y + 300)) / FRINGE_PX;
                for (int channel = 0; channel < 3; channel++) {
                    passed[next++] = (byte) (255 * (1 - moireDepth * (1 + Math.sin(phase + channel)) / 2));
                }
            }
        }
        try (var mats = new Mats()) {
            Mat fringes = mats.colour(glow.cols(), glow.rows());
            fringes.put(0, 0, passed);
            Core.multiply(glow, fringes, glow, 1 / 255.0);
        }
    }

    private static RadialGradientPaint paintOf(Reflection reflection, Placement phone, Projection projection) {
        TablePoint place = phone.toTable(reflection.centre);
        Point2D centre = projection.toPixel(place, 0);
        double radius = centre.distance(projection.toPixel(place.plus(new TablePoint(reflection.radiusMm, 0)), 0));
        var stops = new float[11];
        var whites = new Color[stops.length];
        for (int i = 0; i < stops.length; i++) {
            stops[i] = i / (stops.length - 1f);
            whites[i] = new Color(1, 1, 1, (float) (reflection.opacity * (1 + Math.cos(Math.PI * stops[i])) / 2));
        }
        return new RadialGradientPaint(centre, (float) radius, stops, whites);
    }
}
