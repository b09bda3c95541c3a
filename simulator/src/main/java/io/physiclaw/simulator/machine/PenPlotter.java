package io.physiclaw.simulator.machine;

import static io.physiclaw.simulator.machine.Prism.box;
import static io.physiclaw.simulator.machine.Prism.cylinder;

import io.physiclaw.simulator.world.Dice;
import io.physiclaw.simulator.world.TablePoint;
import java.util.ArrayList;
import java.util.List;

/**
 * A bulky pen plotter as shops sell them, with the phone on the desk. An arm of two rods and a belt reaches out from a
 * base on one side, and a servo lifts a stylus in a big holder.
 *
 * @param baseSide -1 or 1, along the arm
 * @param armOffsetMm from the tip to the arm's middle
 * @param holder its width along the arm as x, and its depth as y
 */
public record PenPlotter(
        double tipHeightMm,
        double deskHeightMm,
        int baseSide,
        double armOffsetMm,
        double rodHeightMm,
        double rodGapMm,
        double carriageWidthMm,
        TablePoint holder,
        double penTopMm,
        Finish body,
        Finish clamp,
        Finish pen,
        Finish steel,
        Wire wire)
        implements Design {
    private static final double ROD = 8;
    private static final double BASE = 115;
    private static final double FREE_END = 92;
    private static final double PLATE = 5;
    private static final Finish BLACK = new Finish(0x1E1F21, 0.2);
    private static final Finish SERVO = new Finish(0x2348A8, 0.3);
    private static final Finish NYLON = new Finish(0xD8D6CC, 0.1);

    public static PenPlotter draw(Dice dice) {
        int side = dice.flip() ? 1 : -1;
        double rodHeight = dice.between(32, 44);
        double armOffset = dice.between(46, 54);
        return new PenPlotter(
                dice.between(4, 8),
                -dice.between(8, 11),
                side,
                armOffset,
                rodHeight,
                dice.between(28, 38),
                dice.between(50, 64),
                new TablePoint(dice.between(28, 38), dice.between(20, 24)),
                dice.between(85, 105),
                oneOf(dice, 0xD5D3CC, 0x2E64B5, 0xC9661F, 0xA9ADB2, 0xB02E2A),
                oneOf(dice, 0xDAD8D0, 0x2B2C2F, 0x9A9EA4, 0xD9A521),
                oneOf(dice, 0xB8BBC0, 0x232426, 0xB3304A, 0x2F8A5B),
                Finish.grey(dice, 105, 140, 0.8),
                new Wire(
                        new Point3(side * 12, -armOffset, rodHeight + 10),
                        new Point3(side * (BASE + 20), -150, 40),
                        dice.between(3, 5),
                        dice.between(35, 60),
                        dice.plusOrMinus(15),
                        oneOf(dice, 0xA8481C, 0xC4C2BA, 0x6B3A22)));
    }

    @Override
    public List<Solid> frame() {
        double z = deskHeightMm + 18;
        List<Solid> parts = new ArrayList<>();
        for (double x : List.of(BASE + 5, BASE + 40)) {
            parts.add(rod(new Point3(baseSide * x, -190, z), new Point3(baseSide * x, 100, z)));
        }
        for (double y : List.of(-210.0, 100.0)) {
            parts.add(box(baseSide * (BASE - 10), baseSide * (BASE + 55), y, y + 20, deskHeightMm, z + 12, body));
        }
        return parts;
    }

    @Override
    public List<Solid> beam() {
        double y = -armOffsetMm;
        double half = rodGapMm / 2;
        double root = baseSide * (BASE - 10);
        double end = -baseSide * FREE_END;
        double z = rodHeightMm;
        List<Solid> parts = new ArrayList<>(List.of(
                box(root, root + baseSide * 65, y - half - 14, y + half + 14, 15, z + 8, body),
                box(root + baseSide * 8, root + baseSide * 50, y - 21, y + 21, z + 8, z + 42, BLACK),
                box(end, end - baseSide * 14, y - half - 8, y + half + 8, z - 8, z + 8, body),
                cylinder(end - baseSide * 7, y, 12, z + 8, z + 12, steel)));
        for (int side : List.of(-1, 1)) {
            parts.add(rod(new Point3(root, y + side * half, z), new Point3(end, y + side * half, z)));
            parts.add(box(root, end, y + side * 5, y + side * 6.4, z - 3, z + 3, BLACK));
        }
        return parts;
    }

    @Override
    public List<Solid> carriage(double dropMm) {
        double half = carriageWidthMm / 2;
        double front = -holder.y() / 2;
        double wall = front - 6;
        double back = -armOffsetMm - rodGapMm / 2 - 9;
        double deck = rodHeightMm + ROD / 2 + 1;
        double top = deck + PLATE;
        List<Solid> parts = new ArrayList<>(List.of(
                box(-half, half, back, wall, deck, top, body),
                box(-half, half, wall, front, 14, top + 22, body),
                box(-half + 2, -half + 25, wall - 13, wall - 1, top, top + 24, SERVO),
                cylinder(-half + 8, wall - 7, 7, top + 24, top + 27, NYLON),
                box(-half + 6, -half + 26, wall - 9, wall - 5, top + 27, top + 29, NYLON)));
        for (double x : List.of(6 - half, half - 6)) {
            for (double y : List.of(back + 6, back + 22)) {
                parts.add(cylinder(x, y, 6, top, top + 3, BLACK));
            }
        }
        parts.addAll(stylus(dropMm));
        return parts;
    }

    private List<Solid> stylus(double dropMm) {
        double tip = tipHeightMm - dropMm;
        double half = holder.x() / 2;
        double bottom = tip + 16;
        double top = bottom + 28;
        return List.of(
                cylinder(0, 0, 6, tip, tip + 6, BLACK),
                cylinder(0, 0, 9, tip + 6, bottom, pen),
                box(-half, half, -holder.y() / 2, holder.y() / 2, bottom, top, clamp),
                box(half, half + 7, -5, 5, top - 16, top - 6, steel),
                cylinder(0, 0, 9, top, penTopMm - dropMm, pen));
    }

    private Solid rod(Point3 from, Point3 to) {
        return new Tube(List.of(from, to), ROD, steel);
    }

    private static Finish oneOf(Dice dice, int... colours) {
        return new Finish(colours[dice.whole(0, colours.length - 1)], dice.between(0.05, 0.2));
    }
}
