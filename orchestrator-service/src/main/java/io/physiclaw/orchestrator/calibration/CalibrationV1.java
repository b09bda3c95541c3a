package io.physiclaw.orchestrator.calibration;

import com.google.protobuf.ByteString;
import io.physiclaw.orchestrator.geometry.ArmMap;
import io.physiclaw.orchestrator.geometry.ArmPoint;
import io.physiclaw.orchestrator.geometry.CameraMap;
import io.physiclaw.orchestrator.geometry.PagePoint;
import io.physiclaw.orchestrator.geometry.PageRect;
import io.physiclaw.orchestrator.geometry.RunUp;
import io.physiclaw.orchestrator.geometry.Shift;
import io.physiclaw.orchestrator.phone.Navigation;
import java.awt.image.Raster;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Version 1 of {@code calibration.json}, which recognises the carriage by a single flat template. */
record CalibrationV1(
        Navigation navigation,
        PageRect display,
        ArmMap arm,
        RunUp runUp,
        ArmPoint park,
        CameraMap camera,
        int cameraLagMs,
        LandmarksV1 landmarks) {
    private static final int SILHOUETTE_FIELD = 2;
    private static final double SILHOUETTE_REACH_MM = 26;

    record LandmarksV1(Optional<CarriageV1> carriage, Optional<StoredTemplate> phone, Shift phoneDrift) {}

    /** @param map from where the look appears to where the arm then is */
    record CarriageV1(StoredTemplate look, ArmMap map, double turnDegrees, double errorMm) {}

    Calibration upgraded() {
        var known = new Landmarks(landmarks.carriage.map(this::upgraded), landmarks.phone, landmarks.phoneDrift);
        return new Calibration(navigation, display, arm, runUp, park, List.of(), camera, cameraLagMs, known);
    }

    /** A look without parallax is the same everywhere, so it may as well have been learned in the middle. */
    private CarriageModel upgraded(CarriageV1 flat) {
        PagePoint middle = display.centre();
        var view = new CarriageView(middle, Optional.of(flat.look), Optional.empty(), silhouette(flat.look, middle));
        var turn = new Shift(middle, flat.turnDegrees, 0, 0);
        return new CarriageModel(new CarriageViews(List.of(view)), flat.map.after(turn), turn, flat.errorMm);
    }

    private Silhouette silhouette(StoredTemplate look, PagePoint centre) {
        Raster picture = decode(
                look.message().getUnknownFields().getField(SILHOUETTE_FIELD).getLengthDelimitedList());
        int[] levels = picture.getSamples(0, 0, picture.getWidth(), picture.getHeight(), 0, (int[]) null);
        var cells = new BitSet();
        for (int at = 0; at < levels.length; at++) {
            cells.set(at, levels[at] != 0);
        }
        double reach = SILHOUETTE_REACH_MM * arm.pixelsPerMm();
        return Silhouette.of(PageRect.around(centre, reach, reach), picture.getWidth(), picture.getHeight(), cells);
    }

    private static Raster decode(List<ByteString> png) {
        try {
            var picture = png.isEmpty()
                    ? null
                    : ImageIO.read(new MemoryCacheImageInputStream(png.get(0).newInput()));
            if (picture == null) {
                throw new IOException("no picture");
            }
            return picture.getRaster();
        } catch (IOException e) {
            throw new IllegalArgumentException("a learned look is damaged", e);
        }
    }
}
