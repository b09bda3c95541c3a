package io.physiclaw.agent.folder;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Streams;
import io.physiclaw.common.Problem;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.RandomDistribution;

/** Generates the changes that editors and typing mistakes make to a valid file. */
public final class Mangling {
    private static final List<String> SCRAPS = List.of(
            "",
            "\n",
            " ",
            "\t",
            ":",
            "-",
            "#",
            "*",
            "/",
            ",",
            "{",
            "}",
            "[",
            "]",
            "\"",
            "'",
            "`",
            "```\n",
            "---\n",
            "&a ",
            "!!binary ",
            "!!set ",
            "? ",
            "~",
            "%s",
            "$1",
            "\\",
            "0",
            "-1",
            "99999999999",
            "1e999",
            ".nan",
            "null",
            "\0",
            "\uFEFF",
            "\u2028",
            "闹",
            "👍");

    private Mangling() {}

    /** The same content, as another editor would save it, or as it comes from a web page. */
    public static Arbitrary<String> resaved(String text) {
        List<String> lines = text.lines().toList();
        return Combinators.combine(
                        Arbitraries.of("", "\uFEFF"),
                        Arbitraries.of(" ", "\u00A0"),
                        Arbitraries.of("", " ", "   ", "\t", "\u00A0", "\u3000")
                                .list()
                                .ofSize(lines.size()),
                        Arbitraries.of("\n", "\r\n", "\r"),
                        Arbitraries.integers().between(0, 3))
                .as((mark, space, tails, lineEnd, lastEnds) -> mark
                        + String.join(
                                lineEnd,
                                Streams.zip(
                                                lines.stream().map(line -> line.replace(" ", space)),
                                                tails.stream(),
                                                String::concat)
                                        .toList())
                        + lineEnd.repeat(lastEnds));
    }

    /** With up to four short spans cut out or overwritten. */
    public static Arbitrary<String> damaged(String text) {
        Arbitrary<Function<String, String>> slip = Combinators.combine(
                        Arbitraries.integers().between(0, text.length()).withDistribution(RandomDistribution.uniform()),
                        Arbitraries.integers().between(0, 8),
                        Arbitraries.of(SCRAPS))
                .as((at, cut, scrap) -> before -> splice(before, at, cut, scrap));
        return slip.list()
                .ofMinSize(1)
                .ofMaxSize(4)
                .map(slips -> slips.stream()
                        .reduce(Function.identity(), Function::andThen)
                        .apply(text));
    }

    /** Anything but a {@link Problem} would take the valid files down with the damaged one. */
    public static void assertReadOrExplained(Supplier<?> reading) {
        try {
            assertThat(reading.get()).isNotNull();
        } catch (Problem refusal) {
            assertThat(refusal).message().isNotBlank().hasSizeLessThan(1000);
        }
    }

    private static String splice(String text, int at, int cut, String scrap) {
        int[] points = text.codePoints().toArray();
        int from = Math.min(at, points.length);
        int to = Math.min(from + cut, points.length);
        return new String(points, 0, from) + scrap + new String(points, to, points.length - to);
    }
}
