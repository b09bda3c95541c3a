package io.physiclaw.vision.reading;

import com.google.common.base.CharMatcher;
import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.listing.Element;
import io.physiclaw.vision.text.LineReading;
import io.physiclaw.vision.text.LineReading.Glyph;
import io.physiclaw.vision.text.PlacedPhrase;
import java.util.List;

/**
 * The recogniser spells an icon as the character that it most resembles. Such a glyph is taken out where an icon was
 * found in its place, alone or at an end of a line, unless the characters around it show it to be text.
 */
record IconsInText(List<PlacedPhrase> lines, List<Element> icons) {
    /** A glyph that is read as surely as this yields only to a named icon that is found almost as surely. */
    private static final double CERTAIN = 0.97;

    private static final double WELL_FOUND = 0.7;

    /** A lost quantity or count matters more than a stray row. */
    private static final double DOUBTFUL_DIGIT = 0.9;

    /** Three dots may be read as three noughts. */
    private static final int MOST_GLYPHS = 3;

    /** Of the icon's height. Anything smaller may be printed on the icon, as a count is. */
    private static final double LEAST_HEIGHT = 0.45;

    private static final int FEWEST_FELLOW_KEYS = 2;
    private static final double MOST_HEIGHT_APART = 0.25;

    private static final CharMatcher DIGIT = CharMatcher.inRange('0', '9');
    private static final CharMatcher LETTER = CharMatcher.inRange('a', 'z').or(CharMatcher.inRange('A', 'Z'));
    private static final CharMatcher ADDING = CharMatcher.anyOf("+-−");
    private static final CharMatcher SIGN = ADDING.or(CharMatcher.anyOf("×÷=<>*#"));
    private static final CharMatcher CURRENCY = ofType(Character.CURRENCY_SYMBOL);
    private static final CharMatcher OF_NUMBER = DIGIT.or(CURRENCY);
    private static final CharMatcher SYMBOL = ofType(Character.OTHER_SYMBOL);
    private static final CharMatcher ASKING = CharMatcher.anyOf("?？");

    List<Element> text() {
        return lines.stream()
                .map(line -> {
                    PlacedPhrase rest = line;
                    for (Element icon : icons) {
                        rest = without(icon, rest);
                    }
                    return rest.element();
                })
                .toList();
    }

    private PlacedPhrase without(Element icon, PlacedPhrase line) {
        Box place = icon.box();
        Box box = line.box();
        double y = box.centre().y();
        if (y < place.top() || y > place.bottom() || isPrintedOn(icon, line)) {
            return line;
        }
        List<Glyph> all = line.reading().glyphs();
        var before = new LineReading(
                all.stream().filter(glyph -> glyph.x() < place.left()).toList());
        var after = new LineReading(
                all.stream().filter(glyph -> glyph.x() > place.right()).toList());
        var within = new LineReading(all.stream()
                .filter(glyph -> glyph.x() >= place.left() && glyph.x() <= place.right())
                .toList());
        if (!yields(within, icon)) {
            return line;
        }
        if (before.glyphs().isEmpty() && after.glyphs().isEmpty()) {
            return isAmongKeys(line) ? line : new PlacedPhrase(after, box);
        }
        String text = line.reading().text();
        if (before.glyphs().isEmpty() && place.right() < box.right()) {
            boolean spaced = !text.startsWith(within.text() + after.text());
            return belongs(within, after.text().charAt(0), spaced)
                    ? line
                    : new PlacedPhrase(
                            after, new Box(Math.max(box.left(), place.right()), box.top(), box.right(), box.bottom()));
        }
        if (after.glyphs().isEmpty() && place.left() > box.left()) {
            boolean spaced = !text.endsWith(before.text() + within.text());
            return belongs(within, before.text().charAt(before.text().length() - 1), spaced)
                    ? line
                    : new PlacedPhrase(
                            before, new Box(box.left(), box.top(), Math.min(box.right(), place.left()), box.bottom()));
        }
        return line;
    }

    /** The plus in the middle of a large round button is small too, but it is what gave the icon its name. */
    private static boolean isPrintedOn(Element icon, PlacedPhrase line) {
        LineReading reading = line.reading();
        boolean isTheGlyph = !icon.label().isEmpty()
                && reading.glyphs().size() == 1
                && line.box().holdsCentreOf(icon.box())
                && !DIGIT.matchesAnyOf(reading.text());
        return line.box().height() < LEAST_HEIGHT * icon.box().height() && !isTheGlyph && !isDoubtfulGlyph(reading);
    }

    private static boolean isDoubtfulGlyph(LineReading reading) {
        return reading.glyphs().size() == 1
                && reading.confidence() < (DIGIT.matchesAnyOf(reading.text()) ? DOUBTFUL_DIGIT : CERTAIN);
    }

    /** The detector also takes letters and prices for icons, but less surely, and the namer then knows no name. */
    private static boolean yields(LineReading within, Element icon) {
        int glyphs = within.glyphs().size();
        if (glyphs == 0 || glyphs > MOST_GLYPHS || CURRENCY.matchesAnyOf(within.text())) {
            return false;
        }
        if (icon.label().isEmpty()) {
            return isDoubtfulGlyph(within) && within.confidence() < icon.confidence();
        }
        return within.confidence() < CERTAIN || (glyphs == 1 && icon.confidence() >= WELL_FOUND);
    }

    /** A number keeps its digits and its sign, a word its letters, a question its mark and a rating its stars. */
    private static boolean belongs(LineReading end, char neighbour, boolean spaced) {
        String text = end.text();
        if (spaced) {
            return OF_NUMBER.matches(neighbour) && ADDING.matchesAllOf(text);
        }
        if (ASKING.or(ADDING).matchesAllOf(text) || SYMBOL.matches(neighbour)) {
            return true;
        }
        if (OF_NUMBER.matches(neighbour)) {
            return DIGIT.or(SIGN).or(LETTER).matchesAnyOf(text);
        }
        return LETTER.matches(neighbour)
                && LETTER.matchesAllOf(text)
                && (text.length() > 1 || end.confidence() >= CERTAIN);
    }

    private static CharMatcher ofType(byte type) {
        return CharMatcher.forPredicate(character -> Character.getType(character) == type);
    }

    /** Whether it is in a row or a column of lone characters of its size, as a nought is on a keypad. */
    private boolean isAmongKeys(PlacedPhrase line) {
        Box box = line.box();
        String text = line.reading().text();
        return text.length() == 1
                && DIGIT.or(LETTER).or(ADDING).matchesAllOf(text)
                && lines.stream()
                                .filter(other -> !other.equals(line) && isLoneCharacter(other))
                                .map(PlacedPhrase::box)
                                .filter(other -> ADDING.matchesAllOf(text)
                                        || Math.abs(other.height() / box.height() - 1) <= MOST_HEIGHT_APART)
                                .filter(other -> other.sharesLineWith(box)
                                        || (other.left() < box.right() && box.left() < other.right()))
                                .count()
                        >= FEWEST_FELLOW_KEYS;
    }

    private boolean isLoneCharacter(PlacedPhrase line) {
        String text = line.reading().text();
        return text.length() == 1
                && DIGIT.or(LETTER).matchesAllOf(text)
                && icons.stream()
                        .noneMatch(icon -> !icon.label().isEmpty() && icon.box().holdsCentreOf(line.box()));
    }
}
