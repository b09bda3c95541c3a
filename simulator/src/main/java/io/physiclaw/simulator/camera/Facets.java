package io.physiclaw.simulator.camera;

import com.google.common.collect.Sets;
import io.physiclaw.simulator.machine.Bounds;
import io.physiclaw.simulator.machine.Finish;
import io.physiclaw.simulator.machine.Point3;
import io.physiclaw.simulator.machine.Prism;
import io.physiclaw.simulator.machine.Solid;
import io.physiclaw.simulator.machine.Tube;
import io.physiclaw.simulator.world.TablePoint;
import java.awt.Color;
import java.awt.Rectangle;
import java.awt.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Turns solids into flat patches of colour by daylight, in the frame's pixels. */
final class Facets {
    private static final double HIGHLIGHT_WIDTH = 0.38;

    record Facet(Shape outline, Color colour) {}

    private record Piece(Bounds bounds, List<Facet> facets, Rectangle inFrame) {
        static Piece of(Solid solid, List<Facet> facets) {
            return new Piece(solid.bounds(), facets, boxAround(facets));
        }
    }

    private final Perspective perspective;
    private final Point3 eye;
    private final Lamp lamp;

    Facets(Projection projection, Lamp lamp) {
        perspective = new Perspective(projection::toPixel);
        eye = projection.eye();
        this.lamp = lamp;
    }

    /** With no facets it has a negative size, which adds nothing to a union. */
    static Rectangle boxAround(List<Facet> facets) {
        var box = new Rectangle(0, 0, -1, -1);
        facets.forEach(facet -> box.add(facet.outline.getBounds()));
        return box;
    }

    /** What is in the frame of the solids between two heights, nearest first. */
    List<Facet> between(double lowest, double highest, List<Solid> solids) {
        List<Piece> pieces = solids.stream()
                .map(solid -> Piece.of(solid, between(lowest, highest, solid)))
                .filter(piece -> piece.inFrame.intersects(Mats.FRAME))
                .toList();
        List<Facet> facets = new ArrayList<>();
        Set<Piece> met = Sets.newIdentityHashSet();
        pieces.forEach(piece -> addAfterThoseInFront(piece, pieces, met, facets));
        return facets;
    }

    /** A tube lies wholly at the height of its middle. */
    private List<Facet> between(double lowest, double highest, Solid solid) {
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

    private void addAfterThoseInFront(Piece piece, List<Piece> all, Set<Piece> met, List<Facet> facets) {
        if (met.add(piece)) {
            for (Piece other : all) {
                // Ordering pieces that do not overlap could close a circle.
                if (other.inFrame.intersects(piece.inFrame) && other.bounds.mayHide(piece.bounds, eye)) {
                    addAfterThoseInFront(other, all, met, facets);
                }
            }
            facets.addAll(piece.facets);
        }
    }
}
