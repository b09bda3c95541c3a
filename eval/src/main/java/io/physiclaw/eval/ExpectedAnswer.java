package io.physiclaw.eval;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** The answer to a question: a number, a time, or a name whose later words may be left out. */
record ExpectedAnswer(String wanted) {
    static final String FORM = "End your recap with ANSWER: and then only the answer.";

    private static final Pattern UP_TO_THE_LAST_MARK = Pattern.compile("(?is)^.*ANSWER[\\s*]*[:：]");
    private static final Pattern NUMBER = Pattern.compile("\\d+(?:[.:]\\d+)?");
    private static final Pattern WORD = Pattern.compile("\\p{L}+");

    /** It must have no rival beside it, or a list of all that was seen would pass. */
    boolean isGivenIn(String recap) {
        List<String> given = termsOf(UP_TO_THE_LAST_MARK.matcher(recap).replaceFirst(""));
        List<String> right = termsOf(wanted);
        return given.contains(right.get(0)) && right.containsAll(given);
    }

    private List<String> termsOf(String text) {
        return (Character.isDigit(wanted.charAt(0)) ? NUMBER : WORD)
                .matcher(text.toLowerCase(Locale.ROOT))
                .results()
                .map(term -> term.group().replaceFirst("\\.0+$", ""))
                .filter(term -> !term.equals("the"))
                .toList();
    }
}
