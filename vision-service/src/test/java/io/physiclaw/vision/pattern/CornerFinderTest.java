package io.physiclaw.vision.pattern;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.physiclaw.common.Problem;
import io.physiclaw.vision.fixture.Camera;
import io.physiclaw.vision.fixture.Phone;
import io.physiclaw.vision.fixture.WithMats;
import io.physiclaw.vision.image.PictureFile;
import io.physiclaw.vision.pattern.CornerFinder.Corner;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.opencv.core.Point;
import org.opencv.core.Scalar;

class CornerFinderTest extends WithMats {
    private static final PatternBoard BOARD = new PatternBoard(7, 12);
    private static final int SQUARE = 48;
    private static final int LEFT = 27;
    private static final int TOP = 120;

    @ParameterizedTest
    @CsvSource({"1, 1.15, 1.3, 0.9", "2, 1.85, 0.7, 0.75", "3, 1.5, 2.0, 1.3"})
    void findsEveryCornerWithinAFifthOfAPixel(int seed, double zoom, double blur, double exposure) {
        var camera = new Camera(seed).zoom(zoom).blur(blur).exposure(exposure).glare(0.18, 200, 400);

        List<Corner> corners = find(camera, phoneWithBoard());

        assertThat(corners)
                .hasSize(6 * 11)
                .allSatisfy(corner -> assertThat(error(camera, corner)).isLessThan(0.2));
        assertThat(corners.stream()
                        .mapToDouble(corner -> error(camera, corner))
                        .average()
                        .orElseThrow())
                .isLessThan(0.08);
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 120, 245})
    void leavesOutCornersThatTheCarriageSpoils(int carriageLevel) {
        var camera = new Camera(carriageLevel);
        Phone phone = phoneWithBoard().fill(-60, 385, 510, 50, Scalar.all(carriageLevel));
        // Narrow enough to spare the markers, so that only the corners' own look can give them away.
        for (int x = 1; x < BOARD.columns(); x++) {
            phone.fill(LEFT + x * SQUARE + x - 3, TOP + 2 * SQUARE - 4, 7 - x, 8, Scalar.all(carriageLevel));
        }

        assertThat(find(camera, phone))
                .hasSizeGreaterThanOrEqualTo(6 * 6)
                .allSatisfy(corner -> assertThat(error(camera, corner)).isLessThan(0.3));
    }

    @Test
    void seesNothingOnAnOrdinaryPage() {
        assertThat(find(new Camera(1), Phone.withList(mats, Phone.WHITE, 0).framed()))
                .isEmpty();
    }

    @Test
    void drawsTheLargestBoardOnEighthsOfASquare() {
        assertThat(new PatternBoard(16, 24).blocks()).isNotEmpty().allSatisfy(block -> {
            assertThat(List.of(block.x(), block.y(), block.width(), block.height()))
                    .allMatch(squares -> squares * 8 % 1 == 0);
            assertThat(block.x() + block.width()).isLessThanOrEqualTo(16);
            assertThat(block.y() + block.height()).isLessThanOrEqualTo(24);
        });
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "2, 9", "30, 30", "65536, 65536"})
    void refusesABoardThatCannotBeMade(int columns, int rows) {
        assertThatThrownBy(() -> new PatternBoard(columns, rows))
                .isInstanceOf(Problem.class)
                .hasMessageContaining(columns + " x " + rows);
    }

    private Phone phoneWithBoard() {
        var phone = new Phone(mats, Phone.WHITE);
        for (PatternBoard.Block block : BOARD.blocks()) {
            phone.fill(
                    LEFT + block.x() * SQUARE,
                    TOP + block.y() * SQUARE,
                    block.width() * SQUARE,
                    block.height() * SQUARE,
                    Phone.BLACK);
        }
        return phone.framed();
    }

    private List<Corner> find(Camera camera, Phone phone) {
        return CornerFinder.find(new PictureFile(camera.film(phone)).grey(mats), BOARD);
    }

    private static double error(Camera camera, Corner corner) {
        Point truth = camera.pixelOf(LEFT + corner.xSquares() * SQUARE, TOP + corner.ySquares() * SQUARE);
        return Math.hypot(corner.xPx() - truth.x, corner.yPx() - truth.y);
    }
}
