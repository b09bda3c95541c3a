package io.physiclaw.orchestrator.calibration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.protobuf.CodedOutputStream;
import io.physiclaw.common.settings.NavigationSetting;
import io.physiclaw.orchestrator.fake.TestRig;
import io.physiclaw.orchestrator.geometry.ArmPoint;
import io.physiclaw.orchestrator.geometry.PagePoint;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.orchestrator.geometry.Shift;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class CalibrationStoreTest {
    private static final String VERSION_1 =
            TestRig.CALIBRATION.replace("\"phone\": null", "\"phone\": {\"base64\": \"CgUNAACAPw==\"}");

    @TempDir
    Path state;

    private CalibrationStore storeHolding(String content) throws IOException {
        Files.writeString(state.resolve("calibration.json"), content);
        return new CalibrationStore(state, Optional.empty());
    }

    @Test
    void readsVersionOneAndWritesWhatItReads() throws IOException {
        CalibrationStore store = storeHolding(VERSION_1);
        Calibration calibration = store.require();
        assertThat(calibration.aimAt(new ScreenPoint(1, 0)).distanceTo(new ArmPoint(32, 64)))
                .isLessThan(1e-9);

        store.save(calibration);

        assertThat(new CalibrationStore(state, Optional.empty()).require()).isEqualTo(calibration);
    }

    @Test
    void aFlatLookOfVersionOneKeepsItsMapItsTurnAndWhatItHides() throws IOException {
        var silhouette = new BufferedImage(208, 208, BufferedImage.TYPE_BYTE_GRAY);
        silhouette.createGraphics().fillRect(104, 94, 104, 20);
        var png = new ByteArrayOutputStream();
        ImageIO.write(silhouette, "png", png);
        var look = new ByteArrayOutputStream();
        look.write(Base64.getDecoder().decode("CgUNAACAPw=="));
        CodedOutputStream field = CodedOutputStream.newInstance(look);
        field.writeByteArray(2, png.toByteArray());
        field.flush();
        CalibrationStore store = storeHolding(VERSION_1.replace(
                "\"carriage\": null", """
                "carriage": {"look": {"base64": "%s"}, "turnDegrees": 90, "errorMm": 0.2,
                 "map": {"xMm": {"perPixelAcross": 0.14, "perPixelDown": 0, "atOrigin": -28},
                         "yMm": {"perPixelAcross": 0, "perPixelDown": -0.14, "atOrigin": 42}}}""".formatted(Base64.getEncoder().encodeToString(look.toByteArray()))));

        Calibration calibration = store.require();
        store.save(calibration);

        Predicate<PagePoint> hidden = calibration.hiddenAt(new ArmPoint(14, 0)).hidden();
        assertThat(hidden).accepts(new PagePoint(300, 400)).rejects(new PagePoint(300, 250), new PagePoint(380, 300));
        assertThat(new CalibrationStore(state, Optional.empty()).require()).isEqualTo(calibration);
    }

    @ParameterizedTest
    @EnumSource
    void theSettingOverrulesTheNavigationButIsNotSaved(NavigationSetting setting) throws IOException {
        storeHolding(VERSION_1);
        var overruled = new CalibrationStore(state, Optional.of(setting));
        overruled.save(overruled.require());

        assertThat(overruled.navigation().name()).isEqualTo(setting.name());
        assertThat(new CalibrationStore(state, Optional.empty()).describeNavigation())
                .isEqualTo("ios-gestures");
    }

    @Test
    void aNudgedPhoneTakesBothMapsAlongAndANudgedCameraOnlyItsOwn() throws IOException {
        Calibration old = storeHolding(VERSION_1).require();
        var shift = new Shift(old.display().centre(), 2, 20, -10);
        PagePoint corner = old.display().at(1, 0);
        ScreenPoint target = new ScreenPoint(1, 0);

        Calibration phone = old.afterPhoneMoved(shift);
        Calibration camera = old.afterCameraTurned(shift);

        assertThat(List.of(phone, camera))
                .allMatch(moved ->
                        moved.camera().toPixel(corner).distanceTo(old.camera().toPixel(shift.of(corner))) < 1e-6);
        assertThat(phone.aimAt(target).distanceTo(old.arm().toArm(shift.of(corner))))
                .isLessThan(1e-6);
        assertThat(phone.arm().toPage(phone.aimAt(target)).distanceTo(corner)).isLessThan(1e-6);
        assertThat(phone.park()).isEqualTo(old.park());
        assertThat(camera.aimAt(target)).isEqualTo(old.aimAt(target));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "cameraLagMs": 250}      | "cameraL               | corrupt
            "version": 1             | "version": 3           | format version 3
            "perPixelAcross": 0.16 | "perPixelAcross": 16 | scale
            "xMm": -36               | "xMm": -360            | parking spot
            , "atOrigin": 48       | ''                     | atOrigin
            "c": -0.48               | "c": -4.8              | camera's view
            CgUNAACAPw==             | CgUNAA==               | look is damaged
            "slackMm": 0.5           | "slackMm": null        | corrupt
            """)
    void refusesADamagedFileAndLeavesItAlone(String good, String bad, String cause) throws IOException {
        String damaged = VERSION_1.replace(good, bad);
        CalibrationStore store = storeHolding(damaged);

        assertThatThrownBy(store::require)
                .hasMessageContainingAll("calibration.json", cause, "physiclaw setup hardware");
        assertThat(state.resolve("calibration.json")).hasContent(damaged);
    }
}
