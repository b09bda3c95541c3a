package io.physiclaw.agent.provider;

import com.fasterxml.jackson.databind.JsonNode;
import io.physiclaw.common.settings.Price;
import java.util.regex.Pattern;

/**
 * Token counts, alike for every provider. Each token is counted in exactly one of the fields.
 *
 * @param freshInput what was not read from the cache, whether or not it was written there
 * @param output the reply and the reasoning
 * @param cost 0 unless the model has a price
 */
public record Usage(long freshInput, long cachedInput, long output, double cost) {
    public static final Usage NONE = new Usage(0, 0, 0);

    private static final int CHARACTERS_A_TOKEN = 4;
    /** Of a picture's base64, as much counts as a picture costs. */
    private static final Pattern PICTURE = Pattern.compile("(?<![A-Za-z0-9+/])([A-Za-z0-9+/]{6000})[A-Za-z0-9+/]++");

    public Usage(long freshInput, long cachedInput, long output) {
        this(freshInput, cachedInput, output, 0);
    }

    /** Anthropic counts the three kinds of input apart. */
    public static Usage ofAnthropic(JsonNode usage) {
        return new Usage(
                usage.path("input_tokens").asLong()
                        + usage.path("cache_creation_input_tokens").asLong(),
                usage.path("cache_read_input_tokens").asLong(),
                usage.path("output_tokens").asLong());
    }

    /** The others count the cached input within the whole. */
    static Usage ofTotal(long input, long cached, long output) {
        return new Usage(Math.max(0, input - cached), cached, output);
    }

    /** From the bodies that went over the wire. */
    static Usage estimated(String request, String response) {
        return new Usage(
                PICTURE.matcher(request).replaceAll("$1").length() / CHARACTERS_A_TOKEN,
                0,
                response.length() / CHARACTERS_A_TOKEN);
    }

    public Usage plus(Usage other) {
        return new Usage(
                freshInput + other.freshInput,
                cachedInput + other.cachedInput,
                output + other.output,
                cost + other.cost);
    }

    public Usage at(Price price) {
        double millionths = freshInput * price.input() + cachedInput * price.cachedInput() + output * price.output();
        return new Usage(freshInput, cachedInput, output, millionths / 1e6);
    }
}
