package io.physiclaw.orchestrator.tools.typing;

import io.physiclaw.orchestrator.calibration.Calibration;
import io.physiclaw.orchestrator.calibration.HiddenArea;
import io.physiclaw.orchestrator.geometry.ArmPoint;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.orchestrator.touch.CalibratedRig;
import io.physiclaw.proto.vision.Legend;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Says which legends of a layer the machine leaves visible to the camera. A rig that only counts its steps reports none. */
record KeyVisibility(CalibratedRig rig, LayerKeys layerKeys) {
    /** Twice what a sighting needs, since a shadow or a key's bubble spoils some. */
    private static final int ENOUGH = 2 * KeyboardWatch.FEWEST_LEGENDS;

    private static final int COLUMNS = 5;
    private static final int ROWS = 25;

    /** Those that show all the way. */
    List<Legend> inSightBetween(ArmPoint from, ArmPoint to) {
        if (!rig.locator().recognisesCarriage()) {
            return List.of();
        }
        HiddenArea hidden = rig.locator().hiddenBetween(from, to);
        return layerKeys.legends().stream()
                .filter(legend -> hidden.hiddenShare(ScreenBox.of(legend.getBox())) == 0)
                .toList();
    }

    boolean showsEnoughAt(ArmPoint place) {
        return inSightBetween(place, place).size() >= ENOUGH;
    }

    /** The place that shows enough, and lengthens the way to a key the least. It may be the key's own. */
    Optional<ScreenPoint> viewpoint(ArmPoint from, ScreenPoint key) {
        Calibration maps = rig.calibration();
        Stream<ScreenPoint> grid = IntStream.range(0, COLUMNS * ROWS)
                .mapToObj(cell ->
                        new ScreenPoint((cell % COLUMNS + 0.5) / COLUMNS, (Math.floorDiv(cell, COLUMNS) + 0.5) / ROWS));
        return Stream.concat(Stream.of(key), grid)
                .sorted(Comparator.comparingDouble(point ->
                        maps.aimAt(point).distanceTo(from) + maps.aimAt(point).distanceTo(maps.aimAt(key))))
                .filter(point -> showsEnoughAt(maps.aimAt(point)))
                .findFirst();
    }
}
