package io.physiclaw.orchestrator.calibration;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.orchestrator.fake.RigTestBase;
import io.physiclaw.orchestrator.geometry.ArmPoint;
import io.physiclaw.orchestrator.geometry.PagePoint;
import io.physiclaw.orchestrator.geometry.PageRect;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.geometry.Shift;
import io.physiclaw.orchestrator.rig.CellMask;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HiddenAreaTest extends RigTestBase {
    private static final PagePoint UNDER_CAMERA = new PagePoint(200, 300);
    private static final PagePoint WIRE_END = new PagePoint(330, -900);

    @ParameterizedTest
    @CsvSource({"0.25, 0.3", "0.7, 0.5", "0.1, 0.72", "0.8, 0.93", "0.5, 0.1"})
    void holdsAllThatTheMachineHidesBetweenItsStopsAndLeavesTheWayInClear(double x, double y) {
        Calibration maps = Machines.surveyed(rig.maps, (tip, point) -> hides(UNDER_CAMERA, tip, point));
        PagePoint tip = maps.display().at(x, y);

        Predicate<PagePoint> hidden = maps.hiddenAt(maps.arm().toArm(tip)).hidden();

        assertThat(around(tip))
                .filteredOn(point -> hides(UNDER_CAMERA, tip, point))
                .isNotEmpty()
                .allMatch(hidden);
        assertThat(around(tip))
                .filteredOn(point -> !hides(UNDER_CAMERA, tip, point) && hidden.test(point))
                .hasSizeLessThan(around(tip).size() / 3);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1.2, 1.35, 1.5})
    void keepsItsMarginThoughAViewHadTheMachineJustBeyondItsEdge(double magnification) {
        BiPredicate<PagePoint, PagePoint> head = (tip, point) ->
                PageRect.around(seen(UNDER_CAMERA, tip, magnification), 40, 40).contains(point);
        Calibration maps = Machines.surveyed(rig.maps, head);

        for (int i = 0; i < 400; i++) {
            PagePoint tip = maps.display().at((i % 20 + 0.5) / 20, (Math.floorDiv(i, 20) + 0.5) / 20);
            List<PagePoint> outline = PageRect.around(seen(UNDER_CAMERA, tip, magnification), 42, 42)
                    .corners();

            assertThat(outline)
                    .filteredOn(maps.display().grownBy(0, -80)::contains)
                    .allMatch(maps.hiddenAt(maps.arm().toArm(tip)).hidden());
        }
    }

    @Test
    void aMaskHasAllThatIsHidden() {
        Calibration maps = Machines.surveyed(rig.maps, (tip, point) -> hides(UNDER_CAMERA, tip, point));
        PagePoint tip = maps.display().at(0.4, 0.45);

        CellMask mask = maps.hiddenAt(maps.arm().toArm(tip)).maskOver(maps.display());

        int columns = mask.columns();
        int rows = mask.cells().size() / columns;
        assertThat(IntStream.range(0, columns * rows)
                        .filter(at -> mask.cells().byteAt(at) == 0)
                        .mapToObj(at -> maps.display()
                                .at((at % columns + 0.5) / columns, (Math.floorDiv(at, columns) + 0.5) / rows)))
                .hasSizeGreaterThan(columns * rows / 3)
                .noneMatch(point -> hides(UNDER_CAMERA, tip, point));
    }

    @Test
    void aBarThatThePageCannotPaintIsInSightWhileTheMachineIsFarFromIt() {
        Calibration maps = Machines.surveyed(rig.maps, (tip, point) -> hides(UNDER_CAMERA, tip, point));

        assertThat(maps.hiddenAt(maps.park()).hiddenShare(new ScreenBox(0, 0.9, 1, 1)))
                .isZero();
    }

    @Test
    void followsACameraThatHasSlid() {
        var slid = new PagePoint(UNDER_CAMERA.x() - 40, UNDER_CAMERA.y() + 30);
        Calibration maps = Machines.surveyed(rig.maps, (tip, point) -> hides(UNDER_CAMERA, tip, point))
                .afterCameraSlid(new Shift(UNDER_CAMERA, 0, 40, -30));
        PagePoint tip = maps.display().at(0.4, 0.45);

        assertThat(around(tip))
                .filteredOn(point -> hidesRigidly(slid, tip, point))
                .allMatch(maps.hiddenAt(maps.arm().toArm(tip)).hidden());
    }

    @Test
    void staysWithTheMachineWhenThePhoneIsNudged() {
        Calibration before = Machines.surveyed(rig.maps, (tip, point) -> hides(UNDER_CAMERA, tip, point));
        var nudge = new Shift(UNDER_CAMERA, 2, 25, -15);
        PagePoint tip = before.display().at(0.4, 0.45);
        ArmPoint place = before.arm().toArm(tip);

        Predicate<PagePoint> after =
                before.afterPhoneMoved(nudge).hiddenAt(place).hidden();

        Predicate<PagePoint> then = before.hiddenAt(place).hidden();
        assertThat(around(tip)).allMatch(point -> after.test(point) == then.test(nudge.of(point)));
    }

    private List<PagePoint> around(PagePoint tip) {
        PageRect area = PageRect.around(tip, 250, 250).intersection(rig.maps.display());
        return IntStream.range(0, 40 * 40)
                .mapToObj(i -> area.at((i % 40 + 0.5) / 40, (Math.floorDiv(i, 40) + 0.5) / 40))
                .toList();
    }

    /** A low head, a beam behind it and a high plate on that, with a wire from the plate to a fixed point. */
    private static boolean hides(PagePoint camera, PagePoint tip, PagePoint point) {
        PagePoint root = seen(camera, new PagePoint(tip.x(), tip.y() - 130), 1.6);
        double along = (point.y() - root.y()) / (WIRE_END.y() - root.y());
        boolean wire = along >= 0 && Math.abs(root.x() + along * (WIRE_END.x() - root.x()) - point.x()) < 30;
        return wire || hidesRigidly(camera, tip, point);
    }

    private static boolean hidesRigidly(PagePoint camera, PagePoint tip, PagePoint point) {
        PagePoint behind = new PagePoint(tip.x(), tip.y() - 150);
        return PageRect.around(seen(camera, tip, 1.15), 50, 50).contains(point)
                || Math.abs(seen(camera, behind, 1.25).y() - point.y()) < 70
                || PageRect.around(seen(camera, behind, 1.6), 150, 120).contains(point);
    }

    private static PagePoint seen(PagePoint camera, PagePoint part, double magnification) {
        return new PagePoint(
                camera.x() + magnification * (part.x() - camera.x()),
                camera.y() + magnification * (part.y() - camera.y()));
    }
}
