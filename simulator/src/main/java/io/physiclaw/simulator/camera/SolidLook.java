package io.physiclaw.simulator.camera;

import io.physiclaw.simulator.machine.Assembly;
import io.physiclaw.simulator.machine.Pose;
import io.physiclaw.simulator.world.Dice;
import java.awt.Shape;
import java.util.List;

/**
 * A machine of solids, seen in perspective.
 *
 * @param apertureMm the width of the lens, which blurs what is nearer than the glass
 */
public record SolidLook(Assembly assembly, Lamp lamp, double apertureMm) implements MachineLook {
    public static SolidLook draw(Dice dice, Assembly assembly, Lamp lamp) {
        return new SolidLook(assembly, lamp, dice.between(1.5, 2.8));
    }

    @Override
    public List<Shape> outlinesAt(Pose pose, Projection projection) {
        var perspective = new Perspective(projection::toPixel);
        return assembly.movingSolids(pose).stream().map(perspective::silhouette).toList();
    }
}
