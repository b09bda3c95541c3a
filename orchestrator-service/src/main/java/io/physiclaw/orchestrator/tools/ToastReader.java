package io.physiclaw.orchestrator.tools;

import io.physiclaw.common.Problem;
import io.physiclaw.common.text.Labels;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.phone.ListingText;
import io.physiclaw.orchestrator.phone.ScreenRow;
import io.physiclaw.orchestrator.rig.Frame;
import io.physiclaw.orchestrator.touch.ScreenObserver;
import io.physiclaw.orchestrator.touch.TouchResult;
import io.physiclaw.proto.vision.Element;
import io.physiclaw.proto.vision.View;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.LongStream;

/** Finds words that came and went after a touch, such as a toast's, in the frames that were taken meanwhile. */
final class ToastReader {
    /**
     * From the lift to a frame's arrival, since the measured lag errs on the long side. A toast shows for about a second,
     * and the departing machine may hide it for part of that.
     */
    private static final long[] MOMENTS_MS = {300, 650, 1100, 1700};

    private static final double LEAST_CONFIDENCE = 0.85;
    private static final double MOST_MISREAD = 0.3;

    private ToastReader() {}

    /** From the top down. The touch has been made and seen, so a failure here loses only these words. */
    static List<Element> after(TouchResult touch, ScreenObserver screen) {
        View lasting = touch.observation().view();
        List<Element> toast = new ArrayList<>();
        try {
            for (Frame frame : framesAfter(touch)) {
                screen.read(frame).getElementsList().stream()
                        .filter(row -> isSure(row) && !isPartOf(lasting, row))
                        .forEach(toast::add);
            }
        } catch (Problem cannotRead) {
            // What was read until then still holds.
        }
        return fullestOf(toast);
    }

    private static List<Frame> framesAfter(TouchResult touch) {
        return LongStream.of(MOMENTS_MS)
                .boxed()
                .flatMap(delay -> touch.leaving().stream()
                        .filter(frame -> frame.clockMs() >= touch.liftedMs() + delay)
                        .limit(1))
                .filter(frame -> !frame.equals(touch.observation().frame()))
                .distinct()
                .toList();
    }

    private static boolean isSure(Element row) {
        return ListingText.isListed(row)
                && row.getConfidence() >= LEAST_CONFIDENCE
                && ScreenRow.of(row).hasWord();
    }

    /** The machine's edge, or the toast itself, may have cut a lasting row short. */
    private static boolean isPartOf(View lasting, Element row) {
        return lasting.getElementsList().stream()
                .anyMatch(other -> Labels.holdsAlike(other.getLabel(), row.getLabel(), MOST_MISREAD));
    }

    private static List<Element> fullestOf(List<Element> readings) {
        List<Element> kept = new ArrayList<>();
        readings.stream()
                .sorted(Comparator.comparingInt((Element row) -> -row.getLabel().length()))
                .filter(row -> kept.stream().noneMatch(fuller -> isAlsoReadAs(fuller, row)))
                .forEachOrdered(kept::add);
        kept.sort(Comparator.comparingDouble(row -> row.getBox().getTop()));
        return kept;
    }

    private static boolean isAlsoReadAs(Element fuller, Element row) {
        return ScreenBox.of(fuller.getBox()).contains(ScreenBox.of(row.getBox()).centre())
                || Labels.holdsAlike(fuller.getLabel(), row.getLabel(), MOST_MISREAD);
    }
}
