package io.physiclaw.orchestrator.calibration;

import io.physiclaw.orchestrator.bridge.PageScene;
import io.physiclaw.orchestrator.geometry.CameraMapFit.Sighting;
import io.physiclaw.orchestrator.geometry.CameraPixel;
import io.physiclaw.orchestrator.geometry.PagePoint;
import io.physiclaw.orchestrator.geometry.PageRect;
import io.physiclaw.orchestrator.rig.Frame;
import io.physiclaw.orchestrator.rig.VisionClient;
import java.util.List;

/** vision-service's pattern of squares, laid out on the page. */
public record CalibrationChart(int columns, int rows, PagePoint origin, int squarePx) {
    private static final int PHONE_SQUARE_PX = 48;
    private static final int MOST_COLUMNS = 16;
    private static final int MOST_ROWS = 24;
    private static final int MARGIN_PX = 8;

    /** The pattern's edges lie on eighths of a square, so these fall on whole pixels. */
    private static final int CELLS_PER_SQUARE = 8;

    public static CalibrationChart filling(PageRect viewport) {
        PageRect room = viewport.grownBy(-MARGIN_PX);
        double needed = Math.max(room.width() / MOST_COLUMNS, room.height() / MOST_ROWS);
        int square = Math.max(PHONE_SQUARE_PX, CELLS_PER_SQUARE * (int) Math.ceil(needed / CELLS_PER_SQUARE));
        int columns = (int) (room.width() / square);
        int rows = (int) (room.height() / square);
        PagePoint centre = viewport.centre();
        var origin = new PagePoint(
                Math.floor(centre.x() - columns * square / 2.0), Math.floor(centre.y() - rows * square / 2.0));
        return new CalibrationChart(columns, rows, origin, square);
    }

    /** This chart pushed into each corner of the viewport, which together measure the lens further out. */
    List<CalibrationChart> inEachCornerOf(PageRect viewport) {
        PageRect origins = new PageRect(
                        0,
                        0,
                        Math.floor(viewport.width() - columns * squarePx),
                        Math.floor(viewport.height() - rows * squarePx))
                .grownBy(-MARGIN_PX);
        return origins.corners().stream()
                .map(corner -> new CalibrationChart(columns, rows, corner, squarePx))
                .toList();
    }

    /** A chart whose corners fall midway between this one's. */
    CalibrationChart staggered() {
        return new CalibrationChart(columns - 1, rows - 1, at(0.5, 0.5), squarePx);
    }

    public PageScene draw(VisionClient vision) {
        return PageScene.ofBlocks(vision.drawPattern(columns, rows).getBlocksList().stream()
                .map(block -> {
                    PagePoint corner = at(block.getXSquares(), block.getYSquares());
                    return new PageScene.Block(
                            corner.x(),
                            corner.y(),
                            block.getWidthSquares() * squarePx,
                            block.getHeightSquares() * squarePx);
                })
                .toList());
    }

    public List<Sighting> findIn(Frame frame, VisionClient vision) {
        return vision.findPattern(frame, columns, rows).getCornersList().stream()
                .map(corner -> new Sighting(
                        at(corner.getXSquares(), corner.getYSquares()),
                        new CameraPixel(corner.getXPx(), corner.getYPx())))
                .toList();
    }

    private PagePoint at(double squaresAcross, double squaresDown) {
        return new PagePoint(origin.x() + squaresAcross * squarePx, origin.y() + squaresDown * squarePx);
    }
}
