package io.physiclaw.simulator.control;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import com.sun.net.httpserver.HttpExchange;
import io.physiclaw.common.Problem;
import java.io.IOException;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.util.Optional;

/** One request, and its answer. */
public final class Call {
    private static final ObjectMapper JSON = new ObjectMapper()
            .registerModule(new Jdk8Module())
            .setPropertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .enable(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
            .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES);
    private static final int LONGEST_TEXT_BYTES = 4096;

    private final HttpExchange exchange;

    Call(HttpExchange exchange) {
        this.exchange = exchange;
    }

    public byte[] body(int mostBytes) throws IOException {
        byte[] body = exchange.getRequestBody().readNBytes(mostBytes + 1);
        if (body.length > mostBytes) {
            throw new Refusal(
                    HttpURLConnection.HTTP_ENTITY_TOO_LARGE,
                    "The body is over this route's limit of %d bytes.".formatted(mostBytes));
        }
        return body;
    }

    public String text() throws IOException {
        return new String(body(LONGEST_TEXT_BYTES), UTF_8);
    }

    /** @param example tells a caller who sent something else what to send */
    public <T> T json(Class<T> type, String example) throws IOException {
        String refusal = "The body is not what this route takes. Send something like " + example + ".";
        try {
            return Optional.ofNullable(JSON.readValue(text(), type)).orElseThrow(() -> new Problem(refusal));
        } catch (JsonProcessingException e) {
            throw new Problem(refusal, e);
        }
    }

    public void answer(Object value) throws IOException {
        answer(HttpURLConnection.HTTP_OK, value);
    }

    public void answerWithFile(String contentType, byte[] content) throws IOException {
        answerWithStream(contentType).write(content);
    }

    void answer(int status, Object value) throws IOException {
        byte[] json = JSON.writeValueAsBytes(value);
        exchange.getResponseHeaders().set("Content-Type", "application/json");
        exchange.sendResponseHeaders(status, json.length);
        exchange.getResponseBody().write(json);
    }

    OutputStream answerWithStream(String contentType) throws IOException {
        exchange.getResponseHeaders().set("Content-Type", contentType);
        exchange.getResponseHeaders().set("Cache-Control", "no-store");
        exchange.sendResponseHeaders(HttpURLConnection.HTTP_OK, 0);
        return exchange.getResponseBody();
    }
}
