package io.physiclaw.orchestrator.phone;

import io.physiclaw.proto.vision.Box;
import io.physiclaw.proto.vision.Element;
import io.physiclaw.proto.vision.Quality;
import io.physiclaw.proto.vision.View;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The text form of a view: a header, a row for each element, and a last line if the picture was poor. */
public final class ListingText {
    private static final String HEADER = "id [kind] \"label\" [left,top,right,bottom] conf";

    private static final String CUT = "…";

    /** Whatever could end a row early, or hide or reorder the text in it. */
    private static final Pattern NOT_PLAIN_TEXT = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]+");

    private ListingText() {}

    public static String of(View view, List<String> caveats) {
        Stream<String> rows = rowsOf(view).map(ListingText::row);
        return Stream.of(Stream.of(HEADER), rows, warning(view, caveats).stream())
                .flatMap(Function.identity())
                .collect(Collectors.joining("\n"));
    }

    /** Those that are listed, by id. */
    public static Stream<Element> rowsOf(View view) {
        return Stream.of(view.getElementsList(), view.getIconsList(), view.getRegionsList())
                .flatMap(List::stream)
                .filter(ListingText::isListed)
                .sorted(Comparator.comparingInt(Element::getId));
    }

    public static boolean isListed(Element element) {
        return !element.getFolded() && !element.getCovered();
    }

    public static String label(Element element) {
        return (element.getCutBefore() ? CUT : "")
                + NOT_PLAIN_TEXT.matcher(element.getLabel()).replaceAll(" ")
                + (element.getCutAfter() ? CUT : "");
    }

    private static String row(Element element) {
        Box box = element.getBox();
        return String.format(
                Locale.ROOT,
                "%d [%s] \"%s\" [%.3f,%.3f,%.3f,%.3f] %.2f",
                element.getId(),
                element.getKind().name().toLowerCase(Locale.ROOT),
                label(element),
                box.getLeft(),
                box.getTop(),
                box.getRight(),
                box.getBottom(),
                element.getConfidence());
    }

    private static Optional<String> warning(View view, List<String> caveats) {
        String warnings = warnings(view, caveats);
        return warnings.isEmpty() ? Optional.empty() : Optional.of("⚠ camera: " + warnings);
    }

    /** Empty for a good picture. */
    public static String warnings(View view, List<String> caveats) {
        return Stream.concat(view.getQuality().getFlawsList().stream().map(ListingText::describe), caveats.stream())
                .collect(Collectors.joining(" "));
    }

    private static String describe(Quality.Flaw flaw) {
        return switch (flaw) {
            case DARK -> "The screen is dark, so the phone may be asleep.";
            case BLURRED -> "The picture is blurred, so text may be missing or misread.";
            case GLARE -> "Glare hides part of the screen.";
            case FLAW_UNSPECIFIED, UNRECOGNIZED -> "The picture is poor.";
        };
    }
}
