package io.physiclaw.orchestrator.setup;

import static java.util.stream.Collectors.joining;

import io.physiclaw.orchestrator.bridge.PageContact;
import io.physiclaw.orchestrator.geometry.ArmMap;
import io.physiclaw.orchestrator.geometry.PagePoint;
import io.physiclaw.orchestrator.geometry.PageRect;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.orchestrator.phone.Gesture;
import io.physiclaw.orchestrator.phone.Speed;
import io.physiclaw.proto.orchestrator.Finding;
import java.util.List;
import java.util.Locale;

/** A test gesture between two points of the page, with what the page must report for it to pass. */
record GestureTrial(String name, Kind kind, PagePoint from, PagePoint to) {
    static final double WORST_MISS_MM = 1;
    /** Nothing takes up the backlash at the end of a slide. */
    private static final double WORST_END_MISS_MM = 2;

    /** iOS ignores a very short contact, and Android makes a long press of one that lasts 400 ms. */
    enum Kind {
        TAP(1, 50, 350),
        DOUBLE_TAP(2, 50, 250),
        LONG_PRESS(1, 600, 2000),
        SLOW_SWIPE(1, 50, 4000),
        FAST_SWIPE(1, 50, 4000);

        final int contacts;
        private final int shortestMs;
        private final int longestMs;

        Kind(int contacts, int shortestMs, int longestMs) {
            this.contacts = contacts;
            this.shortestMs = shortestMs;
            this.longestMs = longestMs;
        }

        Gesture between(ScreenPoint start, ScreenPoint end) {
            return switch (this) {
                case TAP -> new Gesture.Tap(start);
                case DOUBLE_TAP -> new Gesture.DoubleTap(start);
                case LONG_PRESS -> new Gesture.LongPress(start);
                case SLOW_SWIPE -> new Gesture.Swipe(start, end, Speed.SLOW, 0, 0);
                case FAST_SWIPE -> new Gesture.Swipe(start, end, Speed.FAST, 0, 0);
            };
        }
    }

    /** All keep clear of the edge gestures, the browser's bars and a floating button at the side. */
    static List<GestureTrial> allOn(PageRect page) {
        PagePoint topLeft = page.at(0.28, 0.15);
        PagePoint topRight = page.at(0.72, 0.15);
        PagePoint bottomLeft = page.at(0.28, 0.85);
        PagePoint bottomRight = page.at(0.72, 0.85);
        return List.of(
                new GestureTrial("Tap", Kind.TAP, page.centre(), page.centre()),
                new GestureTrial("Double tap", Kind.DOUBLE_TAP, topRight, topRight),
                new GestureTrial("Long press", Kind.LONG_PRESS, bottomLeft, bottomLeft),
                new GestureTrial("Slow swipe", Kind.SLOW_SWIPE, topLeft, topRight),
                new GestureTrial("Fast swipe", Kind.FAST_SWIPE, bottomRight, topRight));
    }

    double missMm(PageContact contact, ArmMap arm) {
        return arm.millimetresBetween(contact.start(), from);
    }

    Finding judge(List<PageContact> felt, ArmMap arm) {
        String measured = felt.stream()
                .map(contact -> String.format(
                        Locale.ROOT,
                        "%d ms, landing %.2f mm off and lifting %.2f mm off",
                        contact.duration().toMillis(),
                        missMm(contact, arm),
                        arm.millimetresBetween(contact.end(), to)))
                .collect(joining("; ", "", "."));
        String fault = faultIn(felt, arm);
        return SelfTest.finding(name, fault.isEmpty(), "%s", felt.isEmpty() ? fault : (measured + " " + fault).strip());
    }

    private String faultIn(List<PageContact> felt, ArmMap arm) {
        if (felt.isEmpty()) {
            return "The page felt nothing. Check that the tip reaches the glass and is earthed (docs/hardware.md).";
        }
        if (felt.size() > kind.contacts) {
            return "The tip bounced or skipped. Clean it and the glass, and check its earth wire and its height.";
        }
        if (felt.size() < kind.contacts
                || felt.stream().anyMatch(each -> each.duration().toMillis() > kind.longestMs)) {
            return "The tip rises too slowly. Check that it slides freely, and its spring. With a servo or Z lift, run"
                    + " `physiclaw testdrive` again.";
        }
        if (felt.stream().anyMatch(each -> each.duration().toMillis() < kind.shortestMs)) {
            return "The contact was too short. Check the 12 V supply and the tip's height: too high, it barely reaches,"
                    + " and too low, a solenoid cannot pull in.";
        }
        if (felt.stream().anyMatch(each -> missMm(each, arm) > WORST_MISS_MM)) {
            return "The aim is off. Check that the tip is tight, and run `physiclaw setup hardware`.";
        }
        if (felt.stream().anyMatch(each -> arm.millimetresBetween(each.end(), to) > WORST_END_MISS_MM)) {
            return "The tip lifted in the wrong place. Check that the phone lies level and the belts are tight.";
        }
        return "";
    }
}
