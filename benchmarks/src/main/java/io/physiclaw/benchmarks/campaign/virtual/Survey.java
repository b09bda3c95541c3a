package io.physiclaw.benchmarks.campaign.virtual;

import io.physiclaw.orchestrator.calibration.Calibration;
import io.physiclaw.orchestrator.calibration.CarriageModel;
import io.physiclaw.orchestrator.calibration.CarriageView;
import io.physiclaw.orchestrator.calibration.CarriageViews;
import io.physiclaw.orchestrator.calibration.Landmarks;
import io.physiclaw.orchestrator.calibration.ParkingLanes;
import io.physiclaw.orchestrator.calibration.Silhouette;
import io.physiclaw.orchestrator.calibration.StoredTemplate;
import io.physiclaw.orchestrator.calibration.SurveyRoute;
import io.physiclaw.orchestrator.geometry.ArmMap;
import io.physiclaw.orchestrator.geometry.ArmPoint;
import io.physiclaw.orchestrator.geometry.CameraMap;
import io.physiclaw.orchestrator.geometry.CameraMapFit;
import io.physiclaw.orchestrator.geometry.CameraPixel;
import io.physiclaw.orchestrator.geometry.FrameSize;
import io.physiclaw.orchestrator.geometry.PagePoint;
import io.physiclaw.orchestrator.geometry.PageRect;
import io.physiclaw.orchestrator.geometry.RunUp;
import io.physiclaw.orchestrator.geometry.Shift;
import io.physiclaw.orchestrator.phone.Navigation;
import io.physiclaw.proto.vision.Look;
import io.physiclaw.simulator.RigFlaws;
import io.physiclaw.simulator.camera.Optics;
import io.physiclaw.simulator.mechanics.Drive;
import io.physiclaw.simulator.world.Dice;
import io.physiclaw.simulator.world.Fraction;
import io.physiclaw.simulator.world.Placement;
import io.physiclaw.simulator.world.TablePoint;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Makes a calibration from the rig's true shape, fitted with the product's own models.
 *
 * @param park on the table, and the origin of the arm's coordinates
 */
record Survey(RigFlaws rig, Arrangement arrangement, TablePoint park) implements ParkingLanes.Probe {
    private static final List<Integer> PARKING_DISTANCES_MM = List.of(8, 12);
    private static final int GRID = 6;
    private static final double PROOF_ERROR_MM = 0.1;

    /** A measured lag includes part of a frame. */
    private static final int LAG_ALLOWANCE_MS = 60;

    /** Parks off a corner or beside the screen, in the camera's view or out of it, as calibrations do. */
    static Survey of(RigFlaws rig, Dice dice) {
        Placement phone = rig.placement();
        var arrangement = new Arrangement(phone, rig.camera());
        double across = dice.flip() ? 1 : -1;
        double down = dice.flip() ? 1 : -1;
        boolean offCorner = dice.flip();
        List<TablePoint> spots = PARKING_DISTANCES_MM.stream()
                .map(mm -> phone.toTable(new Fraction(
                        0.5 + across * (0.5 + mm / phone.widthMm()),
                        0.5 + down * (offCorner ? 0.5 + mm / phone.heightMm() : 0.32))))
                .filter(spot -> arrangement.hiddenBy(spot).regions().isEmpty())
                .toList();
        // A gantry is clear of the screen at one end only.
        return spots.isEmpty() ? of(rig, dice) : new Survey(rig, arrangement, dice.oneOf(spots));
    }

    Calibration calibration() {
        var display = new PageRect(0, 0, rig.phone().width(), rig.phone().height());
        ArmMap arm = ArmMap.fit(Stream.of(new ArmPoint(0, 0), new ArmPoint(50, 0), new ArmPoint(0, 50))
                .map(place -> new ArmMap.Landing(place, onPage(rig.placement().toScreen(onTable(place)))))
                .toList());
        CameraMap camera = CameraMapFit.of(
                        grid().map(place -> new CameraMapFit.Sighting(onPage(place), pixel(arrangement.pixelOf(place))))
                                .toList(),
                        new FrameSize(Optics.WIDTH, Optics.HEIGHT))
                .orElseThrow();
        Drive.Motors play = rig.drive().backlashMm();
        var maps = new Calibration(
                Navigation.IOS_GESTURES,
                display,
                arm,
                new RunUp(play.a() + play.b()),
                new ArmPoint(0, 0),
                List.of(),
                camera,
                rig.camera().lagMs() + LAG_ALLOWANCE_MS,
                new Landmarks(Optional.empty(), StoredTemplate.of(VirtualVision.PHONE), Shift.none(display.centre())));
        List<CarriageView> views = Stream.concat(
                        Stream.of(arm.toPage(maps.park())), SurveyRoute.over(maps).stops().stream())
                .map(tip -> view(maps, tip))
                .toList();
        Calibration learned = maps.with(
                new CarriageModel(new CarriageViews(views), arm, Shift.none(display.centre()), PROOF_ERROR_MM));
        return learned.withOtherSpots(ParkingLanes.find(learned, this));
    }

    @Override
    public void moveTo(ArmPoint place) {}

    @Override
    public boolean isClear(ArmPoint from, ArmPoint place) {
        return arrangement.hiddenBy(onTable(place)).regions().isEmpty();
    }

    private CarriageView view(Calibration maps, PagePoint tip) {
        PageRect display = maps.display();
        double mm = maps.arm().pixelsPerMm();
        PagePoint seen = carriageOnPage(maps, tip);
        double magnification =
                carriageOnPage(maps, new PagePoint(tip.x(), tip.y() + 1)).y() - seen.y();
        Look look = VirtualVision.carriageAt((seen.x() - tip.x()) / mm, (seen.y() - tip.y()) / mm, magnification - 1);
        Occlusion hidden = arrangement.hiddenBy(onTable(maps.arm().toArm(tip)));
        Silhouette silhouette = Silhouette.of(
                display,
                (int) (display.width() / mm),
                (int) (display.height() / mm),
                point -> hidden.contains(new Fraction(point.x() / display.width(), point.y() / display.height())));
        return new CarriageView(tip, StoredTemplate.of(look), Optional.empty(), silhouette);
    }

    private PagePoint carriageOnPage(Calibration maps, PagePoint tip) {
        return maps.camera()
                .toPage(pixel(arrangement.pixelOfCarriage(onTable(maps.arm().toArm(tip)))));
    }

    private static Stream<Fraction> grid() {
        return IntStream.range(0, GRID * GRID)
                .mapToObj(i -> new Fraction((i % GRID + 0.5) / GRID, (Math.floorDiv(i, GRID) + 0.5) / GRID));
    }

    private TablePoint onTable(ArmPoint place) {
        return park.plus(rig.drive().shiftFor(place.xMm(), place.yMm()));
    }

    private PagePoint onPage(Fraction place) {
        return new PagePoint(
                place.x() * rig.phone().width(), place.y() * rig.phone().height());
    }

    private static CameraPixel pixel(Point2D point) {
        return new CameraPixel(point.getX(), point.getY());
    }
}
