package io.physiclaw.cli.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparingInt;

import com.google.common.collect.Streams;
import java.net.URLEncoder;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Hides the secrets that are known, and whatever has the shape of one, as a key does that was replaced long ago. */
final class Redaction {
    private static final String HIDDEN = "[secret]";
    private static final Pattern ADDRESS = Pattern.compile("://(?:[^\\s/\"']*@)?([^\\s/?#\"'\\\\]*)[^\\s\"'\\\\]*");
    private static final List<String> SHAPES = List.of(
            "(?i)(?<=\\b(bearer|basic) )[\\w.~+/=-]{8,}",
            "physiclaw-\\d+/(arm|vision)/\\S+",
            "\\b(sk-|tk_|AIza|gsk_|xai-)[\\w-]{12,}",
            "(?i)(?<=(key|token|secret|password|cookie)\\\\?\"?\\h?[=:]\\h?\\\\?[\"']?)[\\w.~+/=-]{12,}");

    private final List<Pattern> patterns;

    Redaction(Set<String> secrets) {
        Stream<String> known = secrets.stream()
                .flatMap(secret -> Stream.of(secret, URLEncoder.encode(secret, UTF_8)))
                .distinct()
                .sorted(comparingInt(String::length).reversed())
                .map(Redaction::patternOf);
        patterns = Streams.concat(known, SHAPES.stream()).map(Pattern::compile).toList();
    }

    String apply(String text) {
        String hidden = ADDRESS.matcher(text).replaceAll("://$1");
        for (Pattern pattern : patterns) {
            hidden = pattern.matcher(hidden).replaceAll(HIDDEN);
        }
        String user = System.getProperty("user.home");
        return user.length() > 1 ? hidden.replace(user + "/", "~/") : hidden;
    }

    /** Digits within a date or a longer number are no passcode, and hiding them there would give it away. */
    private static String patternOf(String secret) {
        return secret.matches("\\d+")
                ? "(?<!\\d|\\d[-:.])%s(?![-:.]?\\d)".formatted(secret)
                : "(?i)" + Pattern.quote(secret);
    }
}
