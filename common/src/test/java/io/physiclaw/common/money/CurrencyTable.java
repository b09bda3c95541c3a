package io.physiclaw.common.money;

import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.Normalizer;
import java.text.NumberFormat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Prints {@code currencies.tsv} from the JDK's locale data. Reading that data at each start would take 2 s and 50 MB,
 * and a trimmed runtime lacks it. Run this file with {@code java -Dfile.encoding=UTF-8}.
 */
final class CurrencyTable {
    /** A decimal mark is usual if at least this share of the locales that write a unit use it. */
    private static final double USUAL = 0.25;

    private static final String LATIN = "[\\p{IsLatin}\\p{Sc}\\p{Punct} ]+";

    private record Use(String sign, String code, boolean leads, String mark) {}

    private CurrencyTable() {}

    public static void main(String[] arguments) {
        Map<String, List<Use>> units = new TreeMap<>();
        Arrays.stream(NumberFormat.getAvailableLocales())
                .filter(locale -> locale.getCountry().length() == 2)
                .map(locale -> useIn((DecimalFormat) NumberFormat.getCurrencyInstance(locale)))
                .filter(use -> !use.code.equals("XXX"))
                .forEach(use -> Stream.of(use.sign, use.code)
                        .distinct()
                        .filter(unit -> unit.matches("\\p{Sc}|\\S{2,}"))
                        .forEach(unit -> units.computeIfAbsent(unit, any -> new ArrayList<>())
                                .add(use)));
        System.out.println("# Made by CurrencyTable from the JDK's locale data (Unicode CLDR).");
        System.out.println("# A unit, its name, and the usual decimal marks when it leads and when it follows.");
        units.forEach((unit, uses) -> System.out.println(
                String.join("\t", unit, nameOf(unit, units), marks(uses, true), marks(uses, false))));
    }

    private static Use useIn(DecimalFormat format) {
        DecimalFormatSymbols symbols = format.getDecimalFormatSymbols();
        String sign = Normalizer.normalize(symbols.getCurrencySymbol(), Normalizer.Form.NFKC)
                .replaceAll("\\p{Cf}|\\.\\p{Cf}?$", "");
        return new Use(
                sign,
                symbols.getInternationalCurrencySymbol(),
                format.getPositivePrefix().contains(symbols.getCurrencySymbol()),
                symbols.getMonetaryDecimalSeparator() == ',' ? "," : ".");
    }

    /** A code goes by its usual sign if no other currency has that sign, and a sign in another script by its code. */
    private static String nameOf(String unit, Map<String, List<Use>> units) {
        List<Use> uses = units.getOrDefault(unit, List.of());
        if (!unit.matches(LATIN)) {
            return uses.stream().map(Use::code).distinct().count() == 1 ? uses.get(0).code : unit;
        }
        return uses.stream()
                .map(Use::sign)
                .filter(sign -> sign.matches(LATIN))
                .filter(sign -> {
                    List<Use> ofSign = units.getOrDefault(sign, List.of());
                    return 2 * ofSign.size() > uses.size() && ofSign.stream().allMatch(use -> use.code.equals(unit));
                })
                .findFirst()
                .orElse(unit);
    }

    private static String marks(List<Use> all, boolean leading) {
        List<Use> uses = all.stream().filter(use -> use.leads == leading).toList();
        return Stream.of(".", ",")
                .filter(mark -> !uses.isEmpty()
                        && uses.stream().filter(use -> use.mark.equals(mark)).count() >= USUAL * uses.size())
                .collect(Collectors.collectingAndThen(Collectors.joining(), found -> found.isEmpty() ? "-" : found));
    }
}
