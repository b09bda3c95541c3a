package io.physiclaw.vision.system;

import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.keyboard.NumberPad;
import io.physiclaw.vision.layout.Layout;
import io.physiclaw.vision.layout.StatusBar;
import io.physiclaw.vision.listing.Element;
import io.physiclaw.vision.words.Vocabulary;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * What a screen has of a lock screen.
 *
 * @param showsFace whether it is the lock screen's first page, with the large clock
 * @param asksForPasscode whether the phone or an app does
 * @param hasKeypad whether it has the phone's own keypad, on which wrong codes lock the phone
 * @param hints the words that tell how to open the phone, which fade in and out
 */
public record LockScreen(
        boolean showsFace, boolean asksForPasscode, boolean hasKeypad, Optional<Box> cancel, List<Box> hints) {
    private static final Vocabulary HINT = Vocabulary.of("lock", "hint");
    private static final Vocabulary FACE = Vocabulary.of("lock", "face");
    private static final Vocabulary PASSCODE = Vocabulary.of("lock", "passcode");
    private static final Vocabulary EMERGENCY = Vocabulary.of("lock", "emergency");
    private static final Vocabulary CANCEL = Vocabulary.of("lock", "cancel");

    private static final Pattern TIME = Pattern.compile("\\d{1,2}\\s*[:：.]\\s*\\d\\d\\s*([AaPp][Mm])?");

    /** Android can put the hours above the minutes, and a colon is easily lost. */
    private static final Pattern BARE_TIME = Pattern.compile("\\d{1,2}\\s*(\\d\\d)?");

    private static final double SMALLEST_CLOCK = 0.03;
    private static final double SMALLEST_BARE_CLOCK = 0.065;
    private static final double LOWEST_CLOCK = 0.45;

    /** A pattern, a password or a lock-out leaves the screen nearly bare. */
    private static final int MOST_ROWS_WITHOUT_KEYPAD = 6;

    public static LockScreen in(Layout layout, List<Element> elements) {
        boolean smallClock = elements.stream()
                .anyMatch(row -> layout.statusBar().holdsCentreOf(row.box()) && StatusBar.isClock(row));
        List<Box> hints = boxes(layout, HINT::starts);
        List<Box> looking = boxes(layout, FACE::has);
        boolean keys = NumberPad.isSuggestedBy(layout.text());
        boolean emergency = !boxes(layout, EMERGENCY::has).isEmpty();
        boolean prompt = emergency || !boxes(layout, PASSCODE::starts).isEmpty();
        boolean bare = layout.text().size() <= MOST_ROWS_WITHOUT_KEYPAD;
        return new LockScreen(
                !hints.isEmpty() || (bare && !looking.isEmpty()) || (!keys && !smallClock && hasLargeClock(layout)),
                prompt && (keys || bare),
                emergency && keys,
                boxes(layout, CANCEL::has).stream().findFirst(),
                boxes(layout, label -> HINT.starts(label) || FACE.has(label)));
    }

    /** A lock screen shows the time once. An app's large time leaves the status bar its clock. */
    private static boolean hasLargeClock(Layout layout) {
        if (layout.overlay().isPresent()) {
            return false;
        }
        List<Element> large = layout.text().stream()
                .filter(row -> row.box().height() >= SMALLEST_CLOCK)
                .toList();
        List<Element> times = large.stream()
                .filter(row -> TIME.matcher(row.label().strip()).matches())
                .toList();
        return times.size() == 1
                ? times.get(0).box().top() < LOWEST_CLOCK
                : times.isEmpty()
                        && large.stream()
                                .anyMatch(row ->
                                        BARE_TIME.matcher(row.label().strip()).matches()
                                                && row.box().height() >= SMALLEST_BARE_CLOCK
                                                && row.box().top() < LOWEST_CLOCK);
    }

    private static List<Box> boxes(Layout layout, Predicate<String> label) {
        return layout.text().stream()
                .filter(row -> label.test(row.label().strip()))
                .map(Element::box)
                .toList();
    }
}
