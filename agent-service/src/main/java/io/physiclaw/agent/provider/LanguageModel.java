package io.physiclaw.agent.provider;

import com.google.common.collect.Comparators;
import dev.langchain4j.agent.tool.ToolSpecification;
import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.data.message.ChatMessage;
import io.physiclaw.common.Problem;
import io.physiclaw.common.settings.Account;
import io.physiclaw.common.settings.ModelName;
import io.physiclaw.common.settings.ModelSettings;
import java.lang.System.Logger.Level;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;

/** One session's client for a provider's model. It retries until there is a reply or a reason to stop. */
public final class LanguageModel {
    private static final System.Logger LOG = System.getLogger(LanguageModel.class.getName());

    /** A session holds the phone while it waits. */
    private static final Duration LONGEST_PAUSE = Duration.ofMinutes(2);

    private final ModelName name;
    private final Dialect dialect;
    private final ModelSettings.RetryPolicy retryPolicy;
    private final ProviderHttp http;
    private volatile boolean seesPictures;

    /**
     * Contacts nobody yet.
     *
     * @throws Problem if no model is chosen, or its key or address is missing
     */
    public LanguageModel(ModelSettings settings) {
        name = settings.requireChosen();
        Account account = settings.account(name.provider()).requireComplete();
        dialect = switch (name.provider()) {
            case ANTHROPIC -> new AnthropicDialect(account, name.id());
            case OPENAI -> new ResponsesDialect(account, name.id());
            case GOOGLE -> new GeminiDialect(account, name.id());
            default -> new ChatDialect(account, name.id());
        };
        retryPolicy = settings.retryPolicy();
        http = new ProviderHttp(account, retryPolicy.timeout(), new ErrorDiagnosis(name, account));
        seesPictures = account.vision();
    }

    /** For a caller that need not hear of retries. */
    public AiMessage complete(List<ChatMessage> history, List<ToolSpecification> tools, Consumer<Usage> meter) {
        return complete(history, tools, meter, retry -> {});
    }

    /**
     * @param history one system message; user messages; assistant messages exactly as they were returned; and one
     *     result for each of their calls, with any picture in it. A provider binds reasoning and its cache to all that
     *     came before, so a history either grows at its end or starts anew.
     * @param meter is told what each attempt cost, by estimate if the provider may have charged without saying
     * @param retries is told of each failed attempt that another will follow
     * @return any number of calls, or none. Each has an id of its own, but its name and its arguments are the model's
     *     words, unchecked
     * @throws ModelFailure if there is no reply
     */
    public AiMessage complete(
            List<ChatMessage> history, List<ToolSpecification> tools, Consumer<Usage> meter, Consumer<String> retries) {
        for (int attempt = 1; ; attempt++) {
            try {
                return ask(history, tools, meter);
            } catch (RetryableFailure retryable) {
                Duration pause = pauseAfter(retryable, attempt);
                LOG.log(
                        Level.INFO,
                        "%s Asking %s again in %d s.".formatted(retryable.getMessage(), name, pause.toSeconds()));
                retries.accept("%s Trying again in %d s, as attempt %d of %d."
                        .formatted(retryable.getMessage(), pause.toSeconds(), attempt + 1, retryPolicy.attempts()));
                http.pause(pause);
            }
        }
    }

    /** Turns false once the model has rejected a picture. Pictures in the history are then left out. */
    public boolean seesPictures() {
        return seesPictures;
    }

    /** From any thread: the call in progress and all later ones fail as cancelled. An interrupt cancels one call. */
    public void cancel() {
        http.cancel();
    }

    private AiMessage ask(List<ChatMessage> history, List<ToolSpecification> tools, Consumer<Usage> meter) {
        var prompt = Prompt.of(history, tools, seesPictures ? dialect.pictures() : Prompt.Pictures.NONE);
        try {
            return new ProviderExchange(dialect, http, prompt, meter).complete();
        } catch (PicturesRejected rejection) {
            LOG.log(Level.WARNING, "%s goes on from the listing alone. %s".formatted(name, rejection.getMessage()));
            seesPictures = false;
            return ask(history, tools, meter);
        }
    }

    private Duration pauseAfter(RetryableFailure retryable, int attempt) {
        Duration asked = retryable.askedPause();
        if (asked.compareTo(LONGEST_PAUSE) > 0) {
            throw gaveUp(
                    "%s It asks for a pause of %d minutes.".formatted(retryable.getMessage(), asked.toMinutes()),
                    asked);
        }
        if (attempt == retryPolicy.attempts()) {
            throw gaveUp("%s That was attempt %d.".formatted(retryable.getMessage(), attempt), asked);
        }
        Duration ours = retryPolicy.firstPause().multipliedBy(1L << (attempt - 1));
        return Comparators.max(asked, Comparators.min(ours, LONGEST_PAUSE));
    }

    private ModelFailure gaveUp(String why, Duration pause) {
        return new ModelFailure(
                ModelFailure.Reason.GAVE_UP, "Gave up on %s. %s Try again later.".formatted(name, why), pause);
    }
}
