package io.physiclaw.orchestrator.session;

import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.phone.LockState;
import io.physiclaw.orchestrator.phone.ScreenRow;
import io.physiclaw.proto.vision.Overlay;
import io.physiclaw.proto.vision.Screen;
import io.physiclaw.proto.vision.View;
import java.util.List;
import java.util.Optional;

/** An event that takes over the screen between two steps of a tool. */
public enum Interruption {
    LOCK("The phone is locked or dark, and needs unlock_phone."),
    DIALOG("A dialog has come over the screen."),
    CLOSED_APP("The app has closed.");

    /** Two alerts may have a button in common. */
    private static final double LEAST_SHARE_OF_KNOWN_WORDS = 0.34;

    private static final double SAME_EDGE = 0.015;

    /** An alert over the app switcher can pass for a sheet, which then takes in the card at the edge. */
    private static final double NEXT_CARD_STARTS = 0.85;

    private final String sentence;

    Interruption(String sentence) {
        this.sentence = sentence;
    }

    public String sentence() {
        return sentence;
    }

    static Optional<Interruption> between(View before, View now) {
        if (LockState.isSurelyLocked(now)
                || (isLocked(now) && before.getScreen().getKind() != Screen.Kind.LOCK)) {
            return Optional.of(LOCK);
        }
        if (dialogIn(now).filter(dialog -> isNew(dialog, before, now)).isPresent()) {
            return Optional.of(DIALOG);
        }
        Screen.Kind kind = now.getScreen().getKind();
        // An app's own grid of icons can pass for a drawer, but then the app's words are still there.
        boolean left = kind == Screen.Kind.SWITCHER || (kind == Screen.Kind.HOME && !haveWordsInCommon(before, now));
        return left && before.getScreen().getKind() == Screen.Kind.APP ? Optional.of(CLOSED_APP) : Optional.empty();
    }

    static boolean isLocked(View view) {
        return LockState.isDark(view) || view.getScreen().getKind() == Screen.Kind.LOCK;
    }

    /** More than the one that an app's title shares with its caption. */
    static boolean haveWordsInCommon(View one, View other) {
        return seenIn(other, ScreenRow.wordsIn(one)) > 2;
    }

    /** A list may scroll in a dialog that was there already, and a sheet may grow. */
    private static boolean isNew(ScreenBox dialog, View before, View now) {
        List<ScreenRow> words = ScreenRow.wordsIn(now).stream()
                .filter(row -> dialog.contains(row.box().centre()) && row.box().left() < NEXT_CARD_STARTS)
                .toList();
        long known = seenIn(before, words);
        boolean inPlace = dialogIn(before)
                .filter(old -> Math.abs(old.left() - dialog.left()) < SAME_EDGE
                        && Math.abs(old.bottom() - dialog.bottom()) < SAME_EDGE)
                .isPresent();
        return !(inPlace && (known > 0 || words.isEmpty()))
                && known < LEAST_SHARE_OF_KNOWN_WORDS * Math.max(1, words.size());
    }

    private static Optional<ScreenBox> dialogIn(View view) {
        return Optional.of(view.getScreen().getOverlay())
                .filter(overlay -> overlay.getKind() == Overlay.Kind.DIALOG)
                .map(overlay -> ScreenBox.of(overlay.getBox()));
    }

    private static long seenIn(View view, List<ScreenRow> rows) {
        List<ScreenRow> there = ScreenRow.wordsIn(view);
        return rows.stream()
                .filter(row -> there.stream().anyMatch(other -> other.says(row.text())))
                .count();
    }
}
