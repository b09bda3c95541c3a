package io.physiclaw.common.settings;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import io.physiclaw.common.Problem;
import java.math.BigDecimal;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A setting that the owner can change in the console.
 *
 * @param rule what to say of a value that it does not take. It never quotes the value
 */
public record DailySetting(String key, Kind kind, String rule) {
    private static final int LONGEST_VALUE = 1000;
    private static final String TOKENS = "A budget of tokens must be a whole number from 1 to 2,147,483,647.";
    private static final String THREAD = "Give both the chat app and the chat's title, each on one line, or neither.";
    private static final String ADDRESS = "An address must start with http:// or https://, and have no spaces.";
    private static final String SECRET = "That key or token has a space or an odd character. Copy it again.";

    static final ImmutableMap<String, DailySetting> ALL = Maps.uniqueIndex(all(), DailySetting::key);

    public enum Kind {
        TEXT,
        NUMBER,
        /** With commas between. */
        NUMBERS,
        /** Shown without its user and its query, which may be secrets. */
        ADDRESS,
        /** Only its host is shown. */
        SECRET_ADDRESS,
        SECRET
    }

    public boolean isSecret() {
        return kind == Kind.SECRET || kind == Kind.SECRET_ADDRESS;
    }

    /** As much of a value in force as a page may show. */
    String shown(String value) {
        if (value.isEmpty()) {
            return "";
        }
        return switch (kind) {
            case SECRET -> "";
            case SECRET_ADDRESS -> URI.create(value).getHost();
            case ADDRESS -> value.replaceFirst("//[^/]*@", "//").replaceFirst("[?#].*", "");
            case NUMBER, NUMBERS ->
                Splitter.on(',')
                        .splitToStream(value)
                        .map(number -> BigDecimal.valueOf(Double.parseDouble(number))
                                .stripTrailingZeros()
                                .toPlainString())
                        .collect(Collectors.joining(","));
            case TEXT -> value;
        };
    }

    /** As a person would write it in config.toml. */
    JsonNode toToml(String value) {
        if (value.length() > LONGEST_VALUE) {
            throw new Problem("A setting has at most 1,000 characters.");
        }
        if (CharMatcher.javaIsoControl().matchesAnyOf(value)
                || (kind == Kind.SECRET && !value.matches("\\p{Graph}*"))) {
            throw new Problem(rule);
        }
        JsonNodeFactory json = JsonNodeFactory.instance;
        if (kind == Kind.NUMBERS && !value.isEmpty()) {
            return json.arrayNode()
                    .addAll(Splitter.on(',')
                            .trimResults()
                            .splitToStream(value)
                            .map(DailySetting::number)
                            .toList());
        }
        return kind == Kind.NUMBER ? number(value) : json.textNode(value);
    }

    /** What is no number stays text, for the settings to refuse. */
    private static JsonNode number(String text) {
        return text.matches("\\d{1,15}(\\.\\d{1,6})?")
                ? JsonNodeFactory.instance.numberNode(new BigDecimal(text))
                : JsonNodeFactory.instance.textNode(text);
    }

    private static List<DailySetting> all() {
        List<DailySetting> all = new ArrayList<>(List.of(
                new DailySetting(
                        ModelSettings.MODEL, Kind.TEXT, "A model's name has no spaces. Choose one from the list."),
                new DailySetting("budget.day_tokens", Kind.NUMBER, TOKENS),
                new DailySetting("budget.session_tokens", Kind.NUMBER, TOKENS),
                new DailySetting(
                        "budget.day_money", Kind.NUMBER, "A budget in money must be a number above 0, such as 2.50."),
                new DailySetting("budget.currency", Kind.TEXT, "Name the currency on one line, such as USD."),
                new DailySetting("owner.time_zone", Kind.TEXT, "Choose a time zone from the list."),
                new DailySetting(
                        "owner.quiet_hours",
                        Kind.TEXT,
                        "Give both the start and the end of the quiet hours, or neither."),
                new DailySetting(Settings.CHAT_APP, Kind.TEXT, THREAD),
                new DailySetting("owner.chat_name", Kind.TEXT, THREAD),
                new DailySetting(Settings.WEBHOOK, Kind.SECRET_ADDRESS, ADDRESS),
                new DailySetting(Settings.NTFY_TOKEN, Kind.SECRET, SECRET)));
        for (Provider provider : Provider.values()) {
            all.add(new DailySetting(
                    provider.priceSetting(), Kind.NUMBERS, "Give all three prices as numbers, or none."));
            if (provider != Provider.CLAUDE_CODE) {
                all.add(new DailySetting(provider.baseUrlSetting(), Kind.ADDRESS, ADDRESS));
                all.add(new DailySetting(provider.keySetting(), Kind.SECRET, SECRET));
            }
        }
        return all;
    }
}
