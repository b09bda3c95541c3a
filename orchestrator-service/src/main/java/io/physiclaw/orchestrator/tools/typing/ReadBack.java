package io.physiclaw.orchestrator.tools.typing;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.proto.vision.Element;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The result of reading a field after text was entered. Its report quotes neither the screen nor the text.
 *
 * @param detail a sentence or two
 */
record ReadBack(Finding finding, String detail) {
    /** From the best evidence of a match to none. */
    enum Finding {
        MATCHES,
        UNSURE,
        DIFFERS,
        NOT_READ_BACK
    }

    private static final double BUTTONS_FROM = 0.7;
    private static final int SHORTEST_TELLING_END = 8;
    private static final Pattern WORD_BEFORE = Pattern.compile("(\\S+)( ?)\\z");
    private static final Pattern WORD_AFTER = Pattern.compile("\\A( ?)(\\S+)");

    /**
     * A search's results echo its field, so the lines at the place that was aimed at count first. The others count if
     * those show nothing like the text, since a field may move when the keyboard rises.
     */
    static ReadBack of(String entered, List<Element> before, List<Element> after, Optional<ScreenBox> aimedAt) {
        return aimedAt.map(place -> paragraphAt(place, after))
                .map(lines -> of(entered, levelWith(lines, before), levelWith(lines, after)))
                .filter(there -> there.finding != Finding.NOT_READ_BACK)
                .orElseGet(() -> of(entered, before, after));
    }

    /** The rows are those that may belong to the field, which a keyboard's suggestions do not. */
    static ReadBack of(String entered, List<Element> before, List<Element> after) {
        String text = LookAlikes.plain(entered);
        if (text.isEmpty()) {
            return notRead("spaces cannot be seen");
        }
        NewText fresh = NewText.in(after, before);
        String gone = LookAlikes.blurred(NewText.in(before, after).text());
        return Stream.of(fresh, fresh.leftOf(BUTTONS_FROM))
                .map(seen -> occurrence(text, seen, gone)
                        .map(found -> compare(text, seen, found, gone))
                        .orElseGet(() -> withoutOccurrence(text, seen, gone)))
                .min(Comparator.comparing(ReadBack::finding))
                .orElseThrow();
    }

    static ReadBack notRead(String why) {
        return new ReadBack(Finding.NOT_READ_BACK, why + ".");
    }

    @Override
    public String toString() {
        return "field: %s — %s"
                .formatted(finding.name().toLowerCase(Locale.ROOT).replace('_', ' '), detail);
    }

    /** The place, with each line that follows on from it without a gap, up or down. */
    private static ScreenBox paragraphAt(ScreenBox place, List<Element> rows) {
        ScreenBox grown = rows.stream()
                .map(row -> ScreenBox.of(row.getBox()))
                .filter(row -> Math.max(row.top() - place.bottom(), place.top() - row.bottom()) < row.height() / 2)
                .reduce(place, ScreenBox::union);
        return grown.equals(place) ? place : paragraphAt(grown, rows);
    }

    private static List<Element> levelWith(ScreenBox lines, List<Element> rows) {
        return rows.stream()
                .filter(row ->
                        row.getBox().getTop() < lines.bottom() && row.getBox().getBottom() > lines.top())
                .toList();
    }

    /** The last place where it shows, spaces and look-alikes aside, if it shows more often than it did. */
    private static Optional<MatchResult> occurrence(String text, NewText seen, String gone) {
        if (text.length() > 2 * seen.text().length()) {
            return Optional.empty();
        }
        Pattern loosely = spelled(LookAlikes.blurred(text).replace(" ", ""), "\\s?");
        List<MatchResult> found =
                loosely.matcher(LookAlikes.blurred(seen.text())).results().toList();
        return found.size() > loosely.matcher(gone).results().count()
                ? Optional.of(found.get(found.size() - 1))
                : Optional.empty();
    }

    private static ReadBack compare(String text, NewText seen, MatchResult found, String gone) {
        String where = where(seen, found.start(), found.end());
        String all = LookAlikes.blurred(seen.text());
        Matcher before = WORD_BEFORE.matcher(all.substring(0, found.start()));
        Matcher after = WORD_AFTER.matcher(all.substring(found.end()));
        boolean newBefore = before.find() && isNew(before.group(1), gone);
        boolean newAfter =
                after.find() && isNew(after.group(2), gone) && !seen.text().startsWith("|", found.end());
        if ((newBefore && before.group(2).isEmpty())
                || (newAfter && after.group(1).isEmpty() && !after.group(2).equals("l"))) {
            return new ReadBack(Finding.DIFFERS, "%s has more characters than were entered.".formatted(where));
        }
        if (newBefore || newAfter) {
            return new ReadBack(
                    Finding.UNSURE, "%s has the text, with something new beside it, or the cursor.".formatted(where));
        }
        String shown = seen.text().substring(found.start(), found.end()).replace('\t', ' ');
        // A line may break at a space, or within a word.
        String exactly = Splitter.on(' ')
                .splitToStream(text)
                .map(word -> spelled(word, "\n?").pattern())
                .collect(Collectors.joining("\\s"));
        return shown.matches(exactly)
                ? new ReadBack(Finding.MATCHES, "read back in %s.".formatted(where))
                : new ReadBack(
                        Finding.UNSURE,
                        "%s reads differently from character %d, but only in spaces or in look-alikes such as l and I. Check it in the picture."
                                .formatted(where, firstDifference(text, shown.replace('\n', ' '))));
    }

    private static ReadBack withoutOccurrence(String text, NewText seen, String gone) {
        if (!LookAlikes.areReadable(text)) {
            return notRead("only Latin and Chinese writing is compared, so check it in the picture");
        }
        String wanted = LookAlikes.blurred(text);
        String shown = LookAlikes.blurred(seen.text()).replaceAll("\\s", " ");
        if (showsOnlyEnd(wanted, seen)) {
            return notRead("only the text's end shows. The rest has scrolled away, or is missing");
        }
        ClosestMatch nearest = ClosestMatch.of(wanted, shown);
        if (nearest.edits() > wanted.length() * 2 / 3
                || nearest.edits() >= ClosestMatch.of(wanted, gone).edits()) {
            return notRead("nothing like the text has appeared. The field may hide it, as for a password, or may not"
                    + " have taken it");
        }
        return new ReadBack(
                Finding.DIFFERS,
                "%s departs from the text at about character %d. The keyboard may have corrected it, or the camera misread it. Check it, and do not just enter it again."
                        .formatted(
                                where(seen, nearest.start(), nearest.end()),
                                firstDifference(wanted, shown.substring(nearest.start()))));
    }

    /** The first character in sight may be cut in half. */
    private static boolean showsOnlyEnd(String wanted, NewText seen) {
        String end = wanted.replace(" ", "");
        String shown = LookAlikes.blurred(seen.text()).replaceAll("\\s", "").replaceAll("^.|l$", "");
        return shown.length() >= SHORTEST_TELLING_END && shown.length() < end.length() - 2 && end.endsWith(shown);
    }

    /** It may have had the cursor after it. */
    private static boolean isNew(String word, String gone) {
        return Splitter.on(CharMatcher.whitespace())
                .splitToStream(gone)
                .noneMatch(old -> old.equals(word) || old.equals(word + "l"));
    }

    private static Pattern spelled(String text, String between) {
        return Pattern.compile(text.codePoints()
                .mapToObj(character -> Pattern.quote(Character.toString(character)))
                .collect(Collectors.joining(between)));
    }

    private static int firstDifference(String text, String shown) {
        return Math.min(text.length(), Strings.commonPrefix(text, shown).length() + 1);
    }

    private static String where(NewText seen, int start, int end) {
        return seen.idsBetween(start, end).stream()
                .map(String::valueOf)
                .collect(Collectors.joining(", ", "element ", ""));
    }
}
