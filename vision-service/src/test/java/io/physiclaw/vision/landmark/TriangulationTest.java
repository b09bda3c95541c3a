package io.physiclaw.vision.landmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.physiclaw.vision.fixture.WithMats;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.opencv.core.Mat;
import org.opencv.core.Point;
import org.opencv.core.Scalar;
import org.opencv.imgproc.Imgproc;

/** A carriage of two parts at different heights, on a rail that moves along one axis only. */
class TriangulationTest extends WithMats {
    private static final double LOW = 0.15;
    private static final double HIGH = 0.6;
    private static final ShapeSearch.Range ANYWHERE = new ShapeSearch.Range(Scenes.SIDE, 0);
    private static final List<Point> STOPS = IntStream.range(0, 9)
            .mapToObj(i -> new Point((i % 3 - 1) * 40 + (i * 5) % 7, (Math.floorDiv(i, 3) - 1) * 40 + (i * 3) % 5))
            .toList();

    private final Scenes scenes = new Scenes(mats);

    @Test
    void eachEdgeIsPlacedAtItsPartsHeight() {
        List<Edge> edges = learned(this::carriage).get(4).shape().edges();

        assertThat(edges.stream().filter(edge -> Math.abs(edge.parallax() - LOW) < 0.03))
                .hasSizeGreaterThan(30);
        assertThat(edges.stream().filter(edge -> Math.abs(edge.parallax() - HIGH) < 0.03))
                .hasSizeGreaterThan(30);
    }

    @ParameterizedTest
    @CsvSource({"white, 1", "black, 1", "text, 1", "photo, 1", "black, 0.3", "photo, 0.3", "white, 1.6"})
    void findsTheCarriageBetweenItsStopsWithinATenthOfAMillimetre(String background, double light) {
        Mat screen = switch (background) {
            case "white" -> scenes.plain(235);
            case "black" -> scenes.plain(20);
            case "text" -> scenes.writtenOn(scenes.plain(235), "Wake at 07:30 on Monday");
            default -> scenes.photograph(1);
        };
        Mat picture = carriage(screen, new Point(-17.4, 23.7), light);

        ShapeSearch.Match match = ShapeSearch.find(scenes.field(picture), learned(this::carriage), ANYWHERE);

        assertThat(match.best().x()).isCloseTo(-17.4, within(0.4));
        assertThat(match.best().y()).isCloseTo(23.7, within(0.4));
        assertThat(match.best().score()).isGreaterThan(0.45).isGreaterThan(1.25 * match.rivalScore());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void clutterIsNoCarriage(int seed) {
        EdgeField field = scenes.field(scenes.filmed(scenes.photograph(seed)));

        assertThat(ShapeSearch.find(field, learned(this::carriage), ANYWHERE)
                        .best()
                        .score())
                .isLessThan(0.4);
    }

    @Test
    void aRailAloneIsNotLearned() {
        assertThat(learned((screen, tip) -> scenes.filmed(railOver(screen, tip, 1))))
                .allMatch(look -> look.shape().edges().isEmpty());
    }

    private List<PlacedShape> learned(BiFunction<Mat, Point, Mat> machine) {
        List<EdgeField> empty = List.of(scenes.field(scenes.filmed(scenes.plain(235))));
        List<PlacedShape> traced = STOPS.stream()
                .map(tip -> {
                    List<Mat> here = IntStream.of(235, 20)
                            .mapToObj(level -> machine.apply(scenes.plain(level), tip))
                            .map(picture -> scenes.moved(picture, -tip.x, -tip.y, 0))
                            .toList();
                    return new PlacedShape(
                            TemplateLearner.movingEdges(
                                    here.stream().map(scenes::field).toList(),
                                    empty,
                                    TemplateLearner.silhouette(mats, here.get(0), here.get(1))),
                            tip.x,
                            tip.y);
                })
                .toList();
        List<Shape> solid = Triangulation.solidParts(traced).stream()
                .map(both -> new Shape(
                        both.edges().stream().filter(edge -> !edge.outline()).toList()))
                .toList();
        return IntStream.range(0, solid.size())
                .mapToObj(i -> new PlacedShape(solid.get(i), STOPS.get(i).x, STOPS.get(i).y))
                .toList();
    }

    private Mat carriage(Mat screen, Point tip) {
        return carriage(screen, tip, 1);
    }

    private Mat carriage(Mat screen, Point tip, double light) {
        Mat plate = scenes.plain(0);
        Imgproc.rectangle(plate, new Point(72, 84), new Point(136, 130), Scalar.all(70), Imgproc.FILLED);
        Imgproc.circle(plate, new Point(82, 120), 6, Scalar.all(170), Imgproc.FILLED);
        Mat plunger = scenes.plain(0);
        Imgproc.circle(plunger, new Point(108, 100), 14, Scalar.all(150), Imgproc.FILLED);
        Imgproc.rectangle(plunger, new Point(104, 92), new Point(111, 108), Scalar.all(30), Imgproc.FILLED);
        Mat picture = railOver(screen, tip, light);
        picture = scenes.under(picture, plate, tip.x * (1 + LOW), tip.y * (1 + LOW), light);
        return scenes.filmed(scenes.under(picture, plunger, tip.x * (1 + HIGH), tip.y * (1 + HIGH), light));
    }

    private Mat railOver(Mat screen, Point tip, double light) {
        Mat rail = scenes.plain(0);
        Imgproc.rectangle(rail, new Point(0, 88), new Point(Scenes.SIDE, 108), Scalar.all(120), Imgproc.FILLED);
        for (int x = 10; x < Scenes.SIDE; x += 47) {
            Imgproc.circle(rail, new Point(x, 98), 4, Scalar.all(60), Imgproc.FILLED);
        }
        return scenes.under(screen, rail, 0, tip.y * 1.1, light);
    }
}
