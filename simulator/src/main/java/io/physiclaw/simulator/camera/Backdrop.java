package io.physiclaw.simulator.camera;

import io.physiclaw.simulator.world.Dice;
import io.physiclaw.simulator.world.Placement;
import io.physiclaw.simulator.world.TablePoint;
import java.awt.Color;
import java.awt.RadialGradientPaint;
import java.awt.Shape;
import java.awt.geom.Point2D;
import java.awt.geom.RoundRectangle2D;
import org.opencv.core.Core;
import org.opencv.core.Mat;
import org.opencv.core.Scalar;

/** Draws the phone with its screen off over the ground, and puts both in the room's light. */
final class Backdrop {
    private static final double RIM_MM = 0.9;
    private static final double GLARE_RADIUS_MM = 38;

    private Backdrop() {}

    static void draw(Mat frame, PhoneOnTable phone, Projection projection, Lighting lighting, Dice dice) {
        Placement placement = phone.placement();
        Shape body = projection.outline(around(phone, phone.bezelMm() + RIM_MM), placement.transform(), 0);
        Shape glass = projection.outline(around(phone, phone.bezelMm()), placement.transform(), 0);
        Mats.drawOn(frame, graphics -> {
            graphics.setColor(grey(dice.whole(40, 110)));
            graphics.fill(body);
            graphics.setPaint(reflectedRoom(placement, projection, lighting));
            graphics.fill(glass);
        });
        frame.convertTo(frame, -1, lighting.roomLight());
        Ambient ambient = lighting.ambient();
        Core.multiply(frame, new Scalar(ambient.blue(), ambient.green(), ambient.red()), frame);
    }

    private static RadialGradientPaint reflectedRoom(Placement placement, Projection projection, Lighting lighting) {
        TablePoint glare = placement.toTable(lighting.glareCentre());
        Point2D centre = projection.toPixel(glare, 0);
        double radius = centre.distance(projection.toPixel(glare.plus(new TablePoint(GLARE_RADIUS_MM, 0)), 0));
        var stops = new float[11];
        var greys = new Color[stops.length];
        for (int i = 0; i < stops.length; i++) {
            stops[i] = i / (stops.length - 1f);
            greys[i] = grey(lighting.blackLevel() + (int) (lighting.glareLevel() * Math.exp(-5 * stops[i] * stops[i])));
        }
        return new RadialGradientPaint(centre, (float) radius, stops, greys);
    }

    private static Shape around(PhoneOnTable phone, double marginMm) {
        double width = phone.placement().widthMm() + 2 * marginMm;
        double height = phone.placement().heightMm() + 2 * marginMm;
        double rounding = 2 * (phone.cornerRadiusMm() + marginMm);
        return new RoundRectangle2D.Double(-width / 2, -height / 2, width, height, rounding, rounding);
    }

    private static Color grey(int level) {
        return new Color(level, level, level);
    }
}
