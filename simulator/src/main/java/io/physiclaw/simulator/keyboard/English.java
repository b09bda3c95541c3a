package io.physiclaw.simulator.keyboard;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import io.physiclaw.simulator.ui.Editor;
import io.physiclaw.simulator.world.Micros;
import io.physiclaw.simulator.world.Timers;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Capitalises sentences, corrects a few words unasked, and makes a full stop of two quick spaces. */
final class English implements InputMethod {
    private static final long DOUBLE_SPACE = 1100 * Micros.MILLISECOND;
    private static final Pattern SENTENCE_START = Pattern.compile("(\\A|\\n|[.?!] ) *\\z");
    private static final Pattern WORD_AND_SPACE = Pattern.compile("[\\p{L}\\d)] \\z");
    private static final Pattern LAST_WORD = Pattern.compile("(?<!\\S)[A-Za-z']+\\z");
    private static final ImmutableMap<String, String> CORRECTIONS = ImmutableMap.of(
            "teh",
            "the",
            "adn",
            "and",
            "recieve",
            "receive",
            "becuase",
            "because",
            "thier",
            "their",
            "definately",
            "definitely",
            "dont",
            "don't",
            "im",
            "I'm",
            "i",
            "I");
    private static final ImmutableList<String> COMMON = ImmutableList.copyOf(Splitter.on(' ')
            .split("the and you to is that for have with this will please thanks tomorrow today meeting hello home"
                    + " about because can dinner every good just know like morning not okay quick right see very"));

    private final Timers.Timer sinceSpace;

    English(Timers timers) {
        sinceSpace = timers.timer();
    }

    @Override
    public void type(Editor editor, String character) {
        boolean space = character.equals(" ");
        if (space
                && sinceSpace.running()
                && WORD_AND_SPACE.matcher(editor.beforeCursor()).find()) {
            editor.backspace();
            editor.insert(".");
        } else if (editor.prose() && " .,?!;:".contains(character)) {
            correct(editor);
        }
        editor.insert(character);
        if (space) {
            sinceSpace.runFor(DOUBLE_SPACE);
        }
    }

    @Override
    public void enter(Editor editor) {
        if (editor.prose()) {
            correct(editor);
        }
        editor.enter();
    }

    @Override
    public List<String> suggestions(Editor editor) {
        String word = lastWord(editor);
        if (word.isEmpty()) {
            return wantsCapital(editor) ? List.of("I", "The", "I'm") : List.of("and", "the", "to");
        }
        Stream<String> completions = COMMON.stream()
                .filter(common -> common.startsWith(word.toLowerCase(Locale.ROOT)) && common.length() > word.length())
                .map(common -> word + common.substring(word.length()));
        return Stream.concat(Stream.concat(Stream.of("“" + word + "”"), correctionOf(word).stream()), completions)
                .limit(3)
                .toList();
    }

    @Override
    public void accept(Editor editor, String suggestion) {
        replaceLastWord(editor, suggestion.replaceAll("[“”]", "") + " ");
    }

    @Override
    public boolean wantsCapital(Editor editor) {
        return editor.prose() && SENTENCE_START.matcher(editor.beforeCursor()).find();
    }

    private static void correct(Editor editor) {
        correctionOf(lastWord(editor)).ifPresent(right -> replaceLastWord(editor, right));
    }

    private static Optional<String> correctionOf(String word) {
        return Optional.ofNullable(CORRECTIONS.get(word.toLowerCase(Locale.ROOT)))
                .map(right -> Character.isUpperCase(word.charAt(0))
                        ? Character.toUpperCase(right.charAt(0)) + right.substring(1)
                        : right)
                .filter(right -> !right.equals(word));
    }

    private static void replaceLastWord(Editor editor, String text) {
        lastWord(editor).chars().forEach(letter -> editor.backspace());
        editor.insert(text);
    }

    private static String lastWord(Editor editor) {
        Matcher word = LAST_WORD.matcher(editor.beforeCursor());
        return word.find() ? word.group() : "";
    }
}
