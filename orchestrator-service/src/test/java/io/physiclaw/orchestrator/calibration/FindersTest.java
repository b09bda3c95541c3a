package io.physiclaw.orchestrator.calibration;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.orchestrator.fake.RigTestBase;
import io.physiclaw.orchestrator.geometry.ArmPoint;
import io.physiclaw.orchestrator.geometry.PagePoint;
import io.physiclaw.orchestrator.geometry.Shift;
import io.physiclaw.orchestrator.rig.Frame;
import io.physiclaw.orchestrator.rig.FrameReader;
import io.physiclaw.proto.vision.Look;
import io.physiclaw.proto.vision.LookMatch;
import io.physiclaw.proto.vision.LookSearch;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is made of vision-service's matches, and how many searches it takes. */
class FindersTest extends RigTestBase {
    private final List<LookSearch> searches = new ArrayList<>();

    @ParameterizedTest(name = "{0}")
    @CsvSource(textBlock = """
            # The best fit, in mm and degrees, its score, its rival's, and the score where the phone should be
            in plain view,                         0, 0, 0, 0.9,  0.5,  0.9,  true,  1
            in a dark room,                        0, 0, 0, 0.2,  0.1,  0.2,  true,  2
            not to be seen,                        0, 0, 0, 0.1,  0.1,  0.1,  false, 2
            slid along itself,                     0, 4, 0, 0.9,  0.5,  0.5,  false, 2
            faintly nudged,                        0, 1, 0, 0.3,  0.1,  0.28, false, 2
            with both ends hidden,                 0, 6, 0, 0.5,  0.5,  0.5,  true,  3
            the same but best where it should be,  0, 0, 0, 0.5,  0.5,  0.5,  true,  2
            the same and nudged sideways,          1, 6, 0, 0.5,  0.5,  0.45, false, 2
            the same and turned,                   0, 6, 1, 0.5,  0.5,  0.45, false, 2
            with two places that beat its own,     0, 6, 0, 0.75, 0.7,  0.5,  false, 3
            """)
    void aPhone(
            String how,
            double acrossMm,
            double downMm,
            double degrees,
            double score,
            double rivalScore,
            double unmovedScore,
            boolean inPlace,
            int searchCount) {
        LookMatch best = LookMatch.newBuilder()
                .setXPx(acrossMm * GlassProjection.MESH_PX_PER_MM)
                .setYPx(downMm * GlassProjection.MESH_PX_PER_MM)
                .setTurnDegrees(degrees)
                .setScore(score)
                .setRivalScore(rivalScore)
                .build();
        answer(search -> search.getShiftPx() >= Math.max(best.getXPx(), best.getYPx())
                ? best
                : LookMatch.newBuilder().setScore(unmovedScore).build());

        var finder = new PhoneFinder(rig.rig.vision(), rig.maps.projection(), look(1));

        assertThat(finder.isInPlace(frame())).as(how).isEqualTo(inPlace);
        assertThat(searches).hasSize(searchCount).doesNotHaveDuplicates();
    }

    @Test
    void aCarriageThatParksOutOfSightIsSoughtTwiceAndFoundByItsFullestOutline() {
        ArmPoint park = rig.maps.arm().toArm(new PagePoint(200, -700));
        ArmPoint left = rig.maps.arm().toArm(new PagePoint(200, 300));
        answer(search -> LookMatch.newBuilder()
                .setScore(search.getLooks().getLooks(0).getLook().getEdgesCount() == 4 ? 0.7 : 0)
                .build());

        Optional<ArmPoint> seen = carriage().locateRoughly(frame(), park, left);

        assertThat(seen.orElseThrow().distanceTo(left)).isLessThan(0.01);
        assertThat(searches).hasSize(2);
    }

    private CarriageFinder carriage() {
        Silhouette none = Silhouette.of(rig.maps.display(), 1, 1, point -> false);
        List<CarriageView> views = Stream.of(2, 3, 4)
                .map(n ->
                        new CarriageView(new PagePoint(200, 150 * n), Optional.of(look(1)), Optional.of(look(n)), none))
                .toList();
        return new CarriageFinder(
                rig.rig.vision(),
                rig.maps.projection(),
                new CarriageModel(
                        new CarriageViews(views),
                        rig.maps.arm(),
                        Shift.none(rig.maps.display().centre()),
                        0.1));
    }

    private void answer(Function<LookSearch, LookMatch> matches) {
        rig.vision.looks = search -> {
            searches.add(search);
            return matches.apply(search);
        };
    }

    private Frame frame() {
        try (FrameReader frames = rig.rig.openFrames()) {
            return frames.next();
        }
    }

    private static StoredTemplate look(int edges) {
        return new StoredTemplate(Look.newBuilder()
                .addAllEdges(Collections.nCopies(edges, Look.Edge.getDefaultInstance()))
                .build());
    }
}
