package io.physiclaw.simulator.camera;

import io.physiclaw.simulator.machine.Bounds;
import io.physiclaw.simulator.machine.Finish;
import io.physiclaw.simulator.machine.Point3;
import io.physiclaw.simulator.machine.Prism;
import io.physiclaw.simulator.machine.Solid;
import io.physiclaw.simulator.machine.Tube;
import io.physiclaw.simulator.world.TablePoint;
import java.awt.Color;
import java.awt.Shape;
import java.util.ArrayList;
import java.util.List;

/** Turns solids into flat patches of colour by daylight, in the frame's pixels. */
final class Facets {
    private static final double HIGHLIGHT_WIDTH = 0.38;

    record Facet(Shape outline, Color colour) {}

    private final Perspective perspective;
    private final Point3 eye;
    private final Lamp lamp;

    Facets(Projection projection, Lamp lamp) {
        perspective = new Perspective(projection::toPixel);
        eye = projection.eye();
        this.lamp = lamp;
    }

    /** Each solid comes after all that may hide it. */
    List<Solid> nearestFirst(List<Solid> solids) {
        List<Bounds> bounds = solids.stream().map(Solid::bounds).toList();
        List<Integer> order = new ArrayList<>();
        var met = new boolean[solids.size()];
        for (int i = 0; i < met.length; i++) {
            addAfterThoseInFront(i, bounds, met, order);
        }
        return order.stream().map(solids::get).toList();
    }

    /** Of what lies between two heights, nearest first. A tube lies wholly at the height of its middle. */
    List<Facet> between(double lowest, double highest, Solid solid) {
        if (solid instanceof Prism prism) {
            boolean within = prism.top() >= lowest && prism.bottom() < highest;
            return within ? of(prism, Math.max(lowest, prism.bottom()), Math.min(highest, prism.top())) : List.of();
        }
        var tube = (Tube) solid;
        double height = tube.path().get(tube.path().size() / 2).z();
        return height >= lowest && height < highest ? of(tube) : List.of();
    }

    private List<Facet> of(Tube tube) {
        Finish finish = tube.finish();
        return List.of(
                new Facet(perspective.strip(tube, HIGHLIGHT_WIDTH), finish.times(1.2 + finish.gloss() / 2)),
                new Facet(perspective.strip(tube, 1), finish.times(0.9)));
    }

    private List<Facet> of(Prism whole, double bottom, double top) {
        Finish finish = whole.finish();
        var slice = new Prism(whole.rings(), bottom, top, finish);
        Shape lid = perspective.top(slice);
        List<Perspective.Side> sides = perspective.sides(slice);
        List<Facet> facets = new ArrayList<>();
        if (top == whole.top()) {
            double glint = lamp.glint(whole.bounds().middle(), eye);
            facets.add(new Facet(lid, finish.times(1 + finish.gloss() * glint)));
        }
        sides.forEach(side -> facets.add(new Facet(side.outline(), finish.times(lamp.onSide(side.outwards())))));
        if (top > bottom) {
            // Behind the seams between faces, and in the place of a lid that the next slice stands on.
            facets.add(new Facet(Perspective.joined(lid, sides), finish.times(lamp.onSide(new TablePoint(0, 0)))));
        }
        return facets;
    }

    private void addAfterThoseInFront(int solid, List<Bounds> bounds, boolean[] met, List<Integer> order) {
        if (!met[solid]) {
            met[solid] = true;
            for (int other = 0; other < met.length; other++) {
                if (!met[other] && bounds.get(other).mayHide(bounds.get(solid), eye)) {
                    addAfterThoseInFront(other, bounds, met, order);
                }
            }
            order.add(solid);
        }
    }
}
