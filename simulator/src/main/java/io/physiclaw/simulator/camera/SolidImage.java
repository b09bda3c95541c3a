package io.physiclaw.simulator.camera;

import io.physiclaw.simulator.machine.Pose;
import io.physiclaw.simulator.machine.Solid;
import io.physiclaw.simulator.world.Dice;
import io.physiclaw.simulator.world.Placement;
import java.awt.Color;
import java.awt.Rectangle;
import java.util.List;
import java.util.function.UnaryOperator;
import org.opencv.core.Mat;

/** A machine of solids with its shadows. It is drawn in slices from the top down, each less blurred than the last. */
final class SolidImage implements MachineImage {
    private static final double BED_HEIGHT_MM = -8;

    /** @param usualMm the height whose blur it has */
    private record Slice(double lowestMm, double highestMm, double usualMm) {}

    private static final List<Slice> SLICES =
            List.of(new Slice(80, 1000, 95), new Slice(46.5, 80, 60), new Slice(-1000, 46.5, 32));

    private final SolidLook look;
    private final Projection projection;
    private final Lighting lighting;
    private final Facets facets;
    private final Shadows shadows;
    private final Layer layer = new Layer();

    SolidImage(SolidLook look, Placement screen, Projection projection, Lighting lighting) {
        this.look = look;
        this.projection = projection;
        this.lighting = lighting;
        facets = new Facets(projection, look.lamp());
        shadows = new Shadows(look.lamp(), screen, projection);
    }

    @Override
    public void drawGround(Mat frame, Dice dice) {
        double deskMm = look.assembly().design().deskHeightMm();
        Desk.drawInPerspective(frame, projection, deskMm, dice.apart("wood"));
        List<Solid> solids = look.assembly().fixedSolids();
        layer.redraw(0, () -> {
            paint(solids, new Slice(-1000, 1000, 0), colour -> colour);
            // Things so near the desk keep the rest of the room's light off it too.
            byte[] shadow = shadows.onBareGround(solids, deskMm);
            layer.shadeBehind(shadow);
            layer.shadeBehind(shadow);
        });
        layer.layOver(frame, Mats.FRAME);
    }

    @Override
    public Damage moveTo(Pose pose, double daylight) {
        List<Solid> solids = look.assembly().movingSolids(pose);
        return layer.redraw(LensImage.BLUR_REACH_PX, () -> {
            var drawn = new Rectangle(0, 0, -1, -1);
            for (int i = 0; i < SLICES.size(); i++) {
                drawn.add(paint(solids, SLICES.get(i), colour -> lighting.lit(colour, daylight)));
                // Blurs add up as variances do, so the slices above get this one's too.
                double toCome = i + 1 < SLICES.size() ? blurPx(SLICES.get(i + 1)) : Layer.OWN_BLUR_PX;
                double blur = Math.sqrt(Math.pow(blurPx(SLICES.get(i)), 2) - toCome * toCome);
                layer.blur(blur, drawn);
                drawn = drawn.isEmpty() ? drawn : Mats.grown(drawn, (int) (3 * blur));
            }
            layer.shadeBehind(shadows.aroundScreen(solids, BED_HEIGHT_MM));
        });
    }

    @Override
    public void drawOn(Mat patch, Rectangle region) {
        layer.layOver(patch, region);
    }

    /** Returns the box around what it drew. */
    private Rectangle paint(List<Solid> solids, Slice slice, UnaryOperator<Color> lit) {
        List<Facets.Facet> nearestFirst = facets.between(slice.lowestMm, slice.highestMm, solids);
        layer.drawBehind(graphics -> nearestFirst.forEach(facet -> {
            graphics.setColor(lit.apply(facet.colour()));
            graphics.fill(facet.outline());
        }));
        return Facets.boxAround(nearestFirst);
    }

    /** A quarter of the circle of confusion, which is a disc's deviation. */
    private double blurPx(Slice slice) {
        double nearer = slice.usualMm / (projection.eye().z() - slice.usualMm);
        return Math.max(Layer.OWN_BLUR_PX, look.apertureMm() * projection.pixelsPerMm() * nearer / 4);
    }
}
