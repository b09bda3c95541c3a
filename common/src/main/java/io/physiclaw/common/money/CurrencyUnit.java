package io.physiclaw.common.money;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A currency's sign or code, as it is written beside a number.
 *
 * @param name the same for each way of writing one currency
 * @param leadingMarks the usual decimal marks when the unit leads, or "-" if it never does
 * @param trailingMarks likewise when it follows
 */
record CurrencyUnit(String name, String leadingMarks, String trailingMarks) {
    private static final String NEVER = "-";

    /** What shops write, and locale data lacks or leaves open. */
    private static final List<String> IN_COMMON_USE = List.of(
            "元\t¥\t-\t.",
            "円\t¥\t-\t.",
            "RMB\t¥\t.\t.",
            "CNY\t¥\t.\t.",
            "USD\t$\t.\t.",
            "US$\t$\t.\t,",
            "GBP\t£\t.\t.",
            "원\t₩\t-\t.",
            "руб\t₽\t-\t,",
            "грн\t₴\t-\t,",
            "TL\t₺\t,\t,",
            "đ\t₫\t,\t,");

    /** Beside a number, these are more often words or measures. */
    private static final Set<String> ALSO_WORDS = Set.of("ALL", "CUP", "TOP", "KM", "FC", "DA", "den");

    private static final Map<String, CurrencyUnit> KNOWN = load();

    /** A sign that no locale lists, such as NT$ or ₿, is a currency of its own. */
    static CurrencyUnit of(String written) {
        return KNOWN.getOrDefault(written, new CurrencyUnit(written, ".", "."));
    }

    static String nameOf(String written) {
        return KNOWN.getOrDefault(written.toUpperCase(Locale.ROOT), of(written))
                .name
                .toLowerCase(Locale.ROOT);
    }

    /** Matches the units that are spelt in letters, and that may stand on that side of a number. */
    static String spelt(boolean leading) {
        return KNOWN.entrySet().stream()
                .filter(unit -> !unit.getKey().matches("\\p{Sc}") && !ALSO_WORDS.contains(unit.getKey()))
                .filter(unit -> unit.getKey().matches("[A-Z]{3}")
                        || !unit.getValue().marksOn(leading).equals(NEVER))
                .map(Map.Entry::getKey)
                .sorted(Comparator.comparingInt(String::length).reversed())
                .map(Pattern::quote)
                .collect(Collectors.joining("|"));
    }

    boolean isDecimalMark(String mark, boolean leading) {
        return marksOn(marksOn(leading).equals(NEVER) != leading).contains(mark);
    }

    private String marksOn(boolean leading) {
        return leading ? leadingMarks : trailingMarks;
    }

    private static Map<String, CurrencyUnit> load() {
        try {
            Map<String, CurrencyUnit> units = new HashMap<>();
            Stream.concat(
                            Resources.readLines(Resources.getResource(CurrencyUnit.class, "/currencies.tsv"), UTF_8)
                                    .stream(),
                            IN_COMMON_USE.stream())
                    .filter(line -> !line.startsWith("#"))
                    .map(Splitter.on('\t')::splitToList)
                    .forEach(cells ->
                            units.put(cells.get(0), new CurrencyUnit(cells.get(1), cells.get(2), cells.get(3))));
            return Map.copyOf(units);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
