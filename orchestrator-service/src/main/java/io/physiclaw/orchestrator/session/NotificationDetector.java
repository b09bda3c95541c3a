package io.physiclaw.orchestrator.session;

import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.phone.LockState;
import io.physiclaw.orchestrator.phone.OwnerChat;
import io.physiclaw.orchestrator.phone.ScreenRow;
import io.physiclaw.proto.vision.View;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Detects notifications by the words that appear, and ignores the clock, a dimmed screen and noise in the text recognition. */
final class NotificationDetector {
    static final double BANNERS_END = 0.22;
    private static final double LINE_ABOVE = 0.04;

    /** Words that stay this long belong to the screen, and are no news if the reader loses them and finds them again. */
    private static final Duration FIXTURE = Duration.ofSeconds(30);

    private static final Pattern TIME_AND_DATE = Pattern.compile(
            "(mon|tues?|wed(nes)?|thu(rs)?|fri|sat(ur)?|sun)(day)?|jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t(ember)?)?|oct(ober)?|(nov|dec)(ember)?"
                    + "|[ap]m|now|min|ago|charg(ed|ing)|(星期|周).|[年月日]|[上下]午|现在|分钟前|小时前");

    private final OwnerChat chat;

    /** When each phrase on the screen was first seen. */
    private final Map<String, Instant> known = new HashMap<>();

    private final Set<String> fixtures = new HashSet<>();
    private boolean wasDark;

    NotificationDetector(OwnerChat chat) {
        this.chat = chat;
    }

    /** Whatever this view shows is no news. */
    void startFrom(View view) {
        known.clear();
        fixtures.clear();
        // The status bar's words too, which pass for the page's whenever its clock is not read.
        view.getElementsList().stream()
                .map(ScreenRow::of)
                .map(NotificationDetector::phrase)
                .forEach(fixtures::add);
        wasDark = LockState.isDark(view);
    }

    /** The lines that are news, with the one above each, which may name its sender. */
    List<String> in(View view, Instant now) {
        boolean anywhere = wasDark || LockState.showsClockPage(view) || chat.isOpenIn(view);
        wasDark = LockState.isDark(view);
        List<ScreenRow> rows = ScreenRow.of(view).stream()
                .filter(row -> phrase(row).length() >= 2 && !isHint(row, view))
                .toList();
        List<ScreenRow> fresh = rows.stream()
                .filter(row -> anywhere || row.box().top() < BANNERS_END)
                .filter(row -> !resembles(phrase(row), fixtures) && !resembles(phrase(row), known.keySet()))
                .toList();
        List<String> shown = rows.stream().map(NotificationDetector::phrase).toList();
        known.forEach((phrase, since) -> {
            if (shown.contains(phrase) && since.plus(FIXTURE).isBefore(now)) {
                fixtures.add(phrase);
            }
        });
        known.keySet().retainAll(shown);
        shown.forEach(phrase -> known.putIfAbsent(phrase, now));
        if (wasDark && rows.isEmpty()) {
            fixtures.clear();
        }
        return rows.stream()
                .filter(row -> fresh.stream()
                        .anyMatch(line -> row.box().top() <= line.box().bottom()
                                && line.box().top() - row.box().top() < LINE_ABOVE))
                .map(ScreenRow::text)
                .toList();
    }

    private static boolean isHint(ScreenRow row, View view) {
        return view.getScreen().getLock().getHintsList().stream()
                .anyMatch(hint -> ScreenBox.of(hint).contains(row.box().centre()));
    }

    private static String phrase(ScreenRow row) {
        String letters = row.text().replaceAll("\\P{L}", "");
        return TIME_AND_DATE.matcher(letters).replaceAll("").isEmpty() ? "" : letters;
    }

    /** Poor light makes the reader drop letters, and split or join rows. */
    private static boolean resembles(String phrase, Collection<String> others) {
        var distance = new LevenshteinDistance(phrase.length() / 3);
        return others.stream()
                .anyMatch(other -> IntStream.rangeClosed(0, Math.max(0, other.length() - phrase.length()))
                        .anyMatch(from -> distance.apply(
                                        phrase, other.substring(from, Math.min(other.length(), from + phrase.length())))
                                >= 0));
    }
}
