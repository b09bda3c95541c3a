package io.physiclaw.agent.provider;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.http.client.HttpClient;
import dev.langchain4j.http.client.HttpClientBuilder;
import dev.langchain4j.http.client.HttpRequest;
import dev.langchain4j.http.client.SuccessfulHttpResponse;
import dev.langchain4j.http.client.sse.ServerSentEventListener;
import dev.langchain4j.http.client.sse.ServerSentEventParser;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One attempt at a request. As LangChain4j's HTTP client, it lets the dialect amend the request and read the whole response. */
final class ProviderExchange implements HttpClient {
    private final Dialect dialect;
    private final ProviderHttp http;
    private final Prompt prompt;
    private final Consumer<Usage> meter;
    private Dialect.@Nullable Reply reply;

    ProviderExchange(Dialect dialect, ProviderHttp http, Prompt prompt, Consumer<Usage> meter) {
        this.meter = meter;
        this.dialect = dialect;
        this.http = http;
        this.prompt = prompt;
    }

    AiMessage complete() {
        Optional<AiMessage> parsed = chat();
        Dialect.Reply received = Objects.requireNonNull(reply);
        String reason = http.quote(received.reason());
        return switch (received.finish()) {
            case COMPLETE -> keeping(received.original(), parsed.orElseThrow(ProviderExchange::unintelligible));
            case CUT_SHORT -> AiMessage.from("(This reply broke off%s, and nothing in it was done.)".formatted(reason));
            case FILTERED ->
                throw new ModelFailure(
                        ModelFailure.Reason.FILTERED,
                        "The model's provider refused to answer, for its content%s.".formatted(reason));
            case OVERFLOW ->
                throw new ModelFailure(ModelFailure.Reason.OVERFLOW, "The conversation is too long for the model.");
            case FAILED -> throw new RetryableFailure("The model's provider failed%s.".formatted(reason));
            case UNINTELLIGIBLE -> throw unintelligible();
        };
    }

    @Override
    public SuccessfulHttpResponse execute(HttpRequest request) {
        var body = (ObjectNode) LenientJson.parse(request.body());
        dialect.amend(body, prompt);
        String sent = body.toString();
        String response = http.post(request.url(), request.headers(), sent, prompt.hasPictures())
                .orElseThrow(() -> {
                    meter.accept(Usage.estimated(sent, ""));
                    return http.timeoutFailure();
                });
        Dialect.Reply read = dialect.read(LenientJson.parse(response));
        meter.accept(read.usage().equals(Usage.NONE) ? Usage.estimated(sent, response) : read.usage());
        reply = read;
        return SuccessfulHttpResponse.builder().statusCode(200).body(response).build();
    }

    @Override
    public void execute(HttpRequest request, ServerSentEventParser parser, ServerSentEventListener listener) {
        throw new UnsupportedOperationException("Replies are not streamed.");
    }

    /** Empty if a response came that LangChain4j cannot read. */
    private Optional<AiMessage> chat() {
        try {
            return Optional.of(dialect.client(new ReadyClient(this))
                    .chat(prompt.request(dialect::markedForTheCache))
                    .aiMessage());
        } catch (RuntimeException e) {
            if (reply == null) {
                throw e;
            }
            return Optional.empty();
        }
    }

    private static AiMessage keeping(JsonNode original, AiMessage parsed) {
        Set<String> ids = new HashSet<>();
        List<ToolExecutionRequest> calls = new ArrayList<>();
        for (ToolExecutionRequest call : parsed.toolExecutionRequests()) {
            boolean hasOwnId = call.id() != null && !call.id().isBlank() && ids.add(call.id());
            calls.add(ToolExecutionRequest.builder()
                    // Nine letters and digits is all that Mistral's chat template takes.
                    .id(
                            hasOwnId
                                    ? call.id()
                                    : "c" + UUID.randomUUID().toString().substring(0, 8))
                    .name(Objects.requireNonNullElse(call.name(), ""))
                    .arguments(call.arguments() == null || call.arguments().isBlank() ? "{}" : call.arguments())
                    .build());
        }
        return AiMessage.builder()
                .text(parsed.text())
                .toolExecutionRequests(calls)
                .attributes(Map.of(Prompt.ORIGINAL, original.toString()))
                .build();
    }

    private static RetryableFailure unintelligible() {
        return new RetryableFailure(
                "What came back was not a model's reply. If that lasts, check the provider's base_url.");
    }

    /** LangChain4j takes only a builder. {@link ProviderHttp} applies the timeouts. */
    private record ReadyClient(HttpClient build) implements HttpClientBuilder {
        @Override
        public @Nullable Duration connectTimeout() {
            return null;
        }

        @Override
        public HttpClientBuilder connectTimeout(Duration timeout) {
            return this;
        }

        @Override
        public @Nullable Duration readTimeout() {
            return null;
        }

        @Override
        public HttpClientBuilder readTimeout(Duration timeout) {
            return this;
        }
    }
}
