package io.physiclaw.orchestrator.tools.dial;

import static io.physiclaw.orchestrator.phone.Views.at;
import static io.physiclaw.orchestrator.phone.Views.spelt;
import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.orchestrator.fake.FakeScreen;
import io.physiclaw.orchestrator.fake.RigTestBase;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.orchestrator.tools.ToolResponse;
import io.physiclaw.proto.vision.Element;
import io.physiclaw.proto.vision.Overlay;
import io.physiclaw.proto.vision.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PickTest extends RigTestBase {
    private static final List<String> MINUTES =
            IntStream.range(0, 60).mapToObj("%02d"::formatted).toList();
    private static final Map<String, List<String>> WHEELS = Map.of(
            "minutes", MINUTES,
            "fives", IntStream.range(0, 12).mapToObj(at -> 5 * at + " min").toList(),
            "years", IntStream.range(0, 40).mapToObj(at -> "" + (2030 - at)).toList(),
            "months", List.of("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ")),
            "phones", List.of("iPhone 4,iPhone 6 Plus,iPhone 6,Nexus,Galaxy,Pixel,Moto,Honor,Nokia,Xperia".split(",")),
            "halves", List.of("AM", "PM"));
    private static final List<Double> SLOT = List.of(0.52, 0.6);

    private int chosen;
    private double knob;

    /** The gain and the offset are how the wheel departs from following the finger. */
    @ParameterizedTest
    @CsvSource({
        "minutes, false, 0.045, 1,    0,    3,  47,       47",
        "minutes, true,  0.04,  1,    -0.3, 1,  58,       58",
        "minutes, true,  0.04,  1,    0,    59, 7,        7",
        "minutes, false, 0.045, 1,    0.49, 30, 31,       31",
        "minutes, false, 0.045, 1,    -0.7, 30, 31,       31",
        "minutes, false, 0.02,  1,    0,    30, 29,       29",
        "minutes, false, 0.04,  1.25, 0,    50, 05,       5",
        "minutes, false, 0.04,  0.8,  0,    0,  33,       33",
        "fives,   false, 0.05,  1,    0,    1,  45,       9",
        "years,   false, 0.05,  1,    0,    2,  1999,     31",
        "months,  false, 0.05,  1,    0,    10, Feb,      1",
        "phones,  false, 0.05,  1,    0,    7,  iphone 6, 2",
        "phones,  true,  0.05,  1,    0,    1,  Honor,    7",
        "halves,  false, 0.05,  1,    0,    0,  PM,       1"
    })
    void turnsAWheelToTheValue(
            String wheel, boolean round, double pitch, double gain, double offset, int from, String value, int to) {
        showWheel(WHEELS.get(wheel), round, pitch, from, places -> gain * places + Math.signum(places) * offset);

        ToolResponse response = pick(SLOT, value);

        assertThat(response.failed()).as(response.report()).isFalse();
        assertThat(chosen).isEqualTo(to);
        assertThat(rig.arm.landings).hasSizeLessThan(9);
    }

    @ParameterizedTest
    @CsvSource({
        "fives, false, 7",
        "minutes, false, 75",
        "minutes, true, 75",
        "phones, false, Razr",
        "phones, true, Razr"
    })
    void aValueThatTheWheelLacksIsNotClaimed(String wheel, boolean round, String value) {
        showWheel(WHEELS.get(wheel), round, 0.05, 4, places -> places);

        ToolResponse response = pick(SLOT, value);

        assertThat(response.failed()).isTrue();
        assertThat(response.report())
                .contains(
                        wheel.equals("phones")
                                ? "shows what is in element"
                                : "shows " + WHEELS.get(wheel).get(chosen).replace(" min", ""))
                .doesNotContain("Picked", "iPhone", "Xperia");
        assertThat(rig.arm.landings).hasSizeLessThan(12);
    }

    @Test
    void aWheelThatIsSeenToComeRoundIsTurnedTheShorterWay() {
        showWheel(MINUTES, true, 0.04, 0, places -> places);

        assertThat(pick(SLOT, "52").failed()).isFalse();
        assertThat(chosen).isEqualTo(52);
        assertThat(rig.arm.landings).hasSize(1);
    }

    @Test
    void aMisreadValueIsNotClaimed() {
        rig.show(FakeScreen.of(at(0.52, 0.55, "2"), at(0.52, 0.6, "8"), at(0.52, 0.65, "4"), at(0.52, 0.7, "5")));

        assertThat(pick(SLOT, "8").failed()).isTrue();
    }

    @Test
    void aWheelThatShowsTheValueIsLeftAlone() {
        showWheel(MINUTES, false, 0.05, 30, places -> places);

        assertThat(pick(SLOT, "30").report()).startsWith("Picked \"30\". The wheel shows 30");
        assertThat(rig.arm.landings).isEmpty();
    }

    @Test
    void aListThatScrollsIsNoWheel() {
        rig.show(list(0));
        rig.arm.onLanding = () -> rig.arm.screen = list(-0.1);

        assertThat(pick(SLOT, "32").report()).contains("no wheel");
        assertThat(rig.arm.landings).hasSize(1);
    }

    @Test
    void stopsAtADialog() {
        showWheel(MINUTES, false, 0.05, 0, places -> places);
        View.Builder alert = FakeScreen.of(at(0.5, 0.5, "Low battery")).view().toBuilder();
        alert.getScreenBuilder()
                .getOverlayBuilder()
                .setKind(Overlay.Kind.DIALOG)
                .setBox(new ScreenBox(0.1, 0.4, 0.9, 0.7).message());
        rig.arm.onLanding = () -> rig.arm.screen = FakeScreen.of(alert.build());

        assertThat(pick(SLOT, "59").report()).contains("A dialog", "has not been read since");
        assertThat(rig.arm.landings).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({
        "true,  1, 0,    73,  73",
        "true,  1, 0.02, 73%, 73",
        "true,  1, 0.02, 52,  52",
        "true,  1, 0,    50,  50",
        "true,  2, 0.01, 9,   9",
        "true,  1, 0.01, 100, 100",
        "false, 1, 0,    18,  18"
    })
    void movesASliderUntilItsNumberIsRight(boolean seen, double power, double slop, String value, int expected) {
        showSlider(seen, slop, share -> "" + Math.round(100 * Math.pow(share, power)));

        ToolResponse response = pick(List.of(0.5, 0.4), value);

        assertThat(response.failed()).as(response.report()).isFalse();
        assertThat(Math.round(100 * Math.pow(knob, power))).isEqualTo(expected);
    }

    @Test
    void aSliderMayStartFromAWord() {
        showSlider(true, 0, share -> share == 0.5 ? "Auto" : "" + Math.round(100 * share));

        assertThat(pick(List.of(0.5, 0.4), "85").failed()).isFalse();
        assertThat(Math.round(100 * knob)).isEqualTo(85);
    }

    @Test
    void aSliderWithNoNumberGoesByItsTrack() {
        showSlider(true, 0.025, share -> "");

        assertThat(pick(List.of(0.5, 0.4), "20%").report()).contains("its knob at 20% of its track");
        assertThat(knob).isBetween(0.19, 0.21);
        assertThat(pick(List.of(0.5, 0.4), "7").report()).contains("No number was seen to change");
    }

    @Test
    void aSliderOfWhichNothingCanBeReadIsNotClaimed() {
        showSlider(false, 0, share -> "");

        ToolResponse response = pick(List.of(0.5, 0.4), "20%");

        assertThat(response.failed()).isTrue();
        assertThat(response.report()).contains("could not be read");
    }

    private ToolResponse pick(List<Double> at, String value) {
        rig.peek();
        return rig.call("pick", Map.of("bbox", at, "value", value));
    }

    /** Beside it is another wheel, which the reader joins to its numbers. */
    private void showWheel(List<String> values, boolean round, double pitch, int from, DoubleUnaryOperator response) {
        chosen = from;
        Runnable draw = () -> {
            List<Element> rows = new ArrayList<>(List.of(at(0.5, 0.1, "Add alarm"), at(0.2, 0.9, "Repeat")));
            for (int place = -2; place <= 2; place++) {
                int index = round ? Math.floorMod(chosen + place, values.size()) : chosen + place;
                if (index >= 0 && index < values.size()) {
                    double y = 0.6 + place * pitch;
                    String value = values.get(index);
                    Element row = values.equals(MINUTES)
                            ? spelt(0.44, y, (11 + place) + ":" + value, 0.02)
                            : spelt(0.5, y, value, 0.02);
                    rows.add(row.toBuilder()
                            .setBox(row.getBox().toBuilder().setTop(y - 0.008).setBottom(y + 0.008))
                            .build());
                }
            }
            rig.arm.screen = FakeScreen.of(rows.toArray(Element[]::new));
        };
        rig.arm.onLanding = () -> {
            int next =
                    chosen + (int) Math.round(response.applyAsDouble(-dragged().y() / pitch));
            chosen = round ? Math.floorMod(next, values.size()) : Math.max(0, Math.min(values.size() - 1, next));
            draw.run();
        };
        draw.run();
        rig.time.pass(1000);
    }

    /** Its ends are labelled, and its knob goes from 0.1 to 0.9 of the screen. */
    private void showSlider(boolean seen, double slop, DoubleFunction<String> gathered) {
        knob = 0.5;
        Runnable draw = () -> rig.arm.screen = FakeScreen.of(
                spelt(0.08, 0.43, "0", 0.02),
                spelt(0.85, 0.43, "100", 0.02),
                spelt(0.6, 0.35, "Volume " + gathered.apply(knob), 0.02));
        if (seen) {
            rig.vision.slider = place -> io.physiclaw.proto.vision.Slider.newBuilder()
                    .setTrack(new ScreenBox(0.07, 0.39, 0.93, 0.41).message())
                    .setKnob(new ScreenBox(0.07 + 0.8 * knob, 0.39, 0.13 + 0.8 * knob, 0.41).message())
                    .build();
        }
        rig.arm.onLanding = () -> {
            double across = dragged().x();
            knob = Math.max(0, Math.min(1, knob + (across - Math.signum(across) * slop) / 0.8));
            draw.run();
        };
        draw.run();
        rig.time.pass(1000);
    }

    private ScreenPoint dragged() {
        var start = rig.arm.landings.get(rig.arm.landings.size() - 1).place();
        var screen = rig.maps.aimAt(new ScreenPoint(1, 1)).minus(rig.maps.aimAt(new ScreenPoint(0, 0)));
        return new ScreenPoint(
                (rig.arm.lastSlide().getTo().getXMm() - start.xMm()) / screen.xMm(),
                (rig.arm.lastSlide().getTo().getYMm() - start.yMm()) / screen.yMm());
    }

    private static FakeScreen list(double scrolled) {
        return FakeScreen.of(IntStream.range(20, 36)
                .mapToObj(row -> at(0.52, 0.6 + 0.05 * (row - 30) + scrolled, "" + row))
                .toArray(Element[]::new));
    }
}
