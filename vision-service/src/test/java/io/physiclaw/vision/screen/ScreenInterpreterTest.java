package io.physiclaw.vision.screen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.physiclaw.vision.button.AssistiveTouch;
import io.physiclaw.vision.fixture.Phone;
import io.physiclaw.vision.fixture.TestModels;
import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Rotation;
import io.physiclaw.vision.keyboard.KeyboardFinder;
import io.physiclaw.vision.layout.Control;
import io.physiclaw.vision.listing.Element;
import io.physiclaw.vision.reading.ScreenReader;
import io.physiclaw.vision.screen.ScreenInterpreter.Interpretation;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.opencv.core.Mat;
import org.opencv.core.Scalar;

class ScreenInterpreterTest {
    private static final ScreenReader READER = TestModels.reader();
    private static final Scalar BLUE = new Scalar(220, 110, 20);

    private final Mats mats = new Mats();

    @AfterEach
    void release() {
        mats.close();
    }

    @AfterAll
    static void closeReader() {
        READER.close();
    }

    private static Interpretation interpret(Mat picture) {
        return new ScreenInterpreter().interpret(picture, READER);
    }

    private static List<String> labels(Interpretation seen, ListingRows.Role role) {
        return ListingRows.of(seen.elements(), seen.screen()).stream()
                .filter(row -> row.role() == role)
                .map(row -> row.element().label())
                .toList();
    }

    private Mat cardOver(Phone page) {
        return page.rounded(50, 330, 290, 150, 14, Phone.WHITE)
                .text("Remove this note?", 100, 370, 17, Phone.BLACK)
                .rounded(70, 410, 250, 48, 24, BLUE)
                .text("Remove", 165, 440, 17, Phone.WHITE)
                .screenshot();
    }

    @Test
    void aDialogCoversThePageAndItsButtonHasItsWholeExtent() {
        Interpretation seen =
                interpret(cardOver(Phone.withList(mats, Phone.WHITE, 0).veil(195, 422, 600, Phone.BLACK, 0.3)));

        assertThat(labels(seen, ListingRows.Role.REGION)).containsExactly("dialog");
        assertThat(labels(seen, ListingRows.Role.LISTED)).containsExactly("9:41", "Remove this note?", "Remove");
        assertThat(labels(seen, ListingRows.Role.COVERED)).contains("Bluetooth");
        assertThat(seen.screen().layout().controls()).singleElement().satisfies(button -> {
            assertThat(button.kind()).isEqualTo(Control.Kind.BUTTON);
            assertThat(button.box().left() * Phone.WIDTH).isCloseTo(70, within(3.0));
            assertThat(button.box().right() * Phone.WIDTH).isCloseTo(320, within(3.0));
        });
    }

    @Test
    void aCardOnADarkPageIsNoDialog() {
        Interpretation seen = interpret(cardOver(Phone.withList(mats, Phone.DARK_BAR, 0)));

        assertThat(seen.screen().layout().overlay()).isEmpty();
        assertThat(labels(seen, ListingRows.Role.LISTED)).contains("Bluetooth", "Remove");
    }

    @Test
    void wordsThatRunOffTheScreenAreMarked() {
        Interpretation seen = interpret(new Phone(mats, Phone.WHITE)
                .text("Offers", 24, 300, 20, Phone.BLACK)
                .text("Summer holidays", 290, 300, 20, Phone.BLACK)
                .screenshot());

        assertThat(ListingRows.of(seen.elements(), seen.screen()))
                .map(ListingRows.Row::cutAfter)
                .containsExactlyInAnyOrder(false, true);
    }

    @Test
    void besideAssistiveTouchOnlyWordsThatLeaveTheirListsMarginAreMarked() {
        Interpretation seen = interpret(new Phone(mats, Phone.WHITE)
                .text("Bluetooth", 68, 250, 17, Phone.BLACK)
                .text("Mobile Data", 68, 300, 17, Phone.BLACK)
                .text("VPN", 68, 400, 17, Phone.BLACK)
                .text("Your parcel is on", 200, 400, 17, Phone.BLACK)
                .screenshot());
        double parcelEnds = seen.elements().stream()
                .mapToDouble(row -> row.box().right())
                .max()
                .orElseThrow();
        List<Element> elements = new ArrayList<>(seen.elements());
        for (double left : new double[] {0.02, parcelEnds}) {
            elements.add(new Element(Element.Kind.ICON, AssistiveTouch.NAME, new Box(left, 0.43, left + 0.15, 0.5), 1));
        }

        assertThat(ListingRows.of(elements, seen.screen()))
                .filteredOn(row -> row.cutBefore() || row.cutAfter())
                .map(row -> row.element().label())
                .containsExactly("Your parcel is on");
    }

    @Test
    void aLargeTimeMakesALockScreenOnlyIfTheStatusBarHasNone() {
        Phone phone = new Phone(mats, Phone.DARK_BAR)
                .text("07:30", 100, 200, 60, Phone.WHITE)
                .text("0.25", 290, 32, 15, Phone.WHITE);

        assertThat(interpret(phone.screenshot()).screen().kind()).isEqualTo(Screen.Kind.LOCK);
        assertThat(interpret(phone.text("9:41", 40, 32, 15, Phone.WHITE).screenshot())
                        .screen()
                        .kind())
                .isEqualTo(Screen.Kind.APP);
    }

    @Test
    void aRowStandsForItsPictureButNotForItsTickBox() {
        List<Element> elements = new ArrayList<>(List.of(
                new Element(Element.Kind.ICON, "back", new Box(0.03, 0.07, 0.07, 0.09), 1),
                new Element("Back", new Box(0.08, 0.07, 0.2, 0.09), 1)));
        for (int row = 0; row < 6; row++) {
            double top = 0.15 + 0.1 * row;
            double side = row < 3 ? 0.13 : 0.06;
            elements.add(new Element(Element.Kind.ICON, "", new Box(0.04, top, 0.04 + side, top + side / 2), 1));
            elements.add(new Element(row < 3 ? "Lamp" : "Milk", new Box(0.07 + side, top, 0.5, top + 0.02), 1));
        }
        Screen screen =
                Screen.of(new Phone(mats, Phone.WHITE).screenshot(), elements, READER.text(), new KeyboardFinder());

        assertThat(labels(new Interpretation(elements, screen, Rotation.NONE), ListingRows.Role.LISTED))
                .containsExactly("Back", "Lamp", "Lamp", "Lamp", "", "Milk", "", "Milk", "", "Milk");
    }

    @Test
    void digitsMakeThePhonesKeypadOnlyIfTheyStandInItsGrid() {
        Phone keypad = new Phone(mats, Phone.DARK_BAR).text("Emergency", 40, 780, 17, Phone.WHITE);
        Phone steps = new Phone(mats, Phone.DARK_BAR).text("Emergency", 40, 780, 17, Phone.WHITE);
        for (int key = 1; key < 8; key++) {
            keypad.text("" + (key + 1), 80 + 105 * (key % 3), 330 + 95 * (key / 3), 32, Phone.WHITE);
            steps.text("" + (key + 1), 30, 100 + 80 * key, 32, Phone.WHITE);
        }

        assertThat(interpret(keypad.screenshot()).screen().lock().hasKeypad()).isTrue();
        assertThat(interpret(steps.screenshot()).screen().lock().hasKeypad()).isFalse();
    }

    @ParameterizedTest
    @EnumSource(names = {"CLOCKWISE", "ANTICLOCKWISE"})
    void aSidewaysScreenIsReadWithBoxesWhereItsWordsLie(Rotation rotation) {
        Mat page = new Phone(mats, Phone.WHITE)
                .text("Skip the intro", 40, 150, 20, Phone.BLACK)
                .text("Next episode", 200, 700, 20, Phone.BLACK)
                .screenshot();
        boolean turnedRight = rotation == Rotation.CLOCKWISE;

        Interpretation seen = interpret(rotation.apply(mats, page));

        assertThat(seen.elements()).map(Element::label).containsExactly("Skip the intro", "Next episode");
        Box skip = seen.elements().get(0).turnedBack(seen.rotation()).box();
        assertThat(skip.centre().x()).isCloseTo(turnedRight ? 0.83 : 0.17, within(0.02));
        assertThat(turnedRight ? skip.top() : 1 - skip.bottom()).isCloseTo(0.1, within(0.02));
    }
}
