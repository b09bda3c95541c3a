package io.physiclaw.simulator.camera;

import io.physiclaw.simulator.world.Dice;
import io.physiclaw.simulator.world.TablePoint;
import org.opencv.core.Core;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.Scalar;
import org.opencv.core.Size;
import org.opencv.imgproc.Imgproc;

/** Draws the desk and its grain. */
final class Desk {
    private static final int BOARD_MM = 800;
    private static final int MAP_STEP_PX = 8;

    private Desk() {}

    /** Fixed to the frame, wherever the camera is. */
    static void draw(Mat frame, boolean dark, Dice dice) {
        double level = dark ? dice.between(35, 75) : dice.between(140, 205);
        stain(frame, level, dice.between(0, 0.2), dice);
        addGrain(frame, new Size(8, 6), level * 0.04);
        addGrain(frame, new Size(10, 160), level * 0.05);
        addGrain(frame, new Size(160, 400), level * 0.025);
    }

    /** Fixed to the table, at a height below the glass. */
    static void drawInPerspective(Mat frame, Projection projection, double heightMm, Dice dice) {
        try (var mats = new Mats()) {
            Mat board = mats.colour(BOARD_MM, BOARD_MM);
            double level = dice.between(65, 165);
            stain(board, level, dice.between(0.03, 0.2), dice);
            addGrain(board, new Size(12, 30), level * 0.04);
            addGrain(board, new Size(14, 200), level * 0.035);
            addGrain(board, new Size(60, 600), level * 0.015);
            if (dice.flip()) {
                Core.transpose(board, board);
            }
            Mat seen = mats.empty();
            Mat map = mats.empty();
            Imgproc.resize(coarseMap(mats, projection, heightMm), map, new Size(Layer.WIDTH, Layer.HEIGHT));
            Imgproc.remap(board, seen, map, mats.empty(), Imgproc.INTER_LINEAR, Core.BORDER_REFLECT);
            Imgproc.resize(seen, frame, frame.size());
        }
    }

    private static Mat coarseMap(Mats mats, Projection projection, double heightMm) {
        Mat map = mats.own(new Mat(Optics.HEIGHT / MAP_STEP_PX, Optics.WIDTH / MAP_STEP_PX, CvType.CV_32FC2));
        var sources = new float[2 * (int) map.total()];
        int next = 0;
        for (int y = MAP_STEP_PX / 2; y < Optics.HEIGHT; y += MAP_STEP_PX) {
            for (int x = MAP_STEP_PX / 2; x < Optics.WIDTH; x += MAP_STEP_PX) {
                TablePoint place = projection.toTable(x, y, heightMm);
                sources[next++] = (float) (place.x() + (BOARD_MM - TablePoint.FAR_CORNER.x()) / 2);
                sources[next++] = (float) (place.y() + (BOARD_MM - TablePoint.FAR_CORNER.y()) / 2);
            }
        }
        map.put(0, 0, sources);
        return map;
    }

    private static void stain(Mat wood, double level, double brown, Dice dice) {
        wood.setTo(new Scalar(level * (1 - 1.5 * brown), level * (1 - brown / 2), level * (1 + brown / 3)));
        Core.setRNGSeed(dice.whole(1, 1 << 30));
    }

    private static void addGrain(Mat frame, Size cells, double strength) {
        try (var mats = new Mats()) {
            Mat grain = mats.own(new Mat(cells, CvType.CV_8UC1));
            Core.randn(grain, 128, 32);
            Imgproc.resize(grain, grain, frame.size(), 0, 0, Imgproc.INTER_CUBIC);
            Imgproc.cvtColor(grain, grain, Imgproc.COLOR_GRAY2BGR);
            Core.addWeighted(frame, 1, grain, strength / 32, -128 * strength / 32, frame);
        }
    }
}
