package io.physiclaw.agent.provider;

import com.google.common.collect.Comparators;
import dev.langchain4j.agent.tool.ToolSpecification;
import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.data.message.ChatMessage;
import io.physiclaw.common.settings.Account;
import io.physiclaw.common.settings.ModelName;
import io.physiclaw.common.settings.ModelSettings;
import java.lang.System.Logger.Level;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;

/** Calls a provider's model, and retries until there is a reply or a reason to stop. */
final class RemoteModel implements LanguageModel {
    private static final System.Logger LOG = System.getLogger(RemoteModel.class.getName());

    /** A session holds the phone while it waits. */
    private static final Duration LONGEST_PAUSE = Duration.ofMinutes(2);

    private final ModelName name;
    private final Dialect dialect;
    private final ModelSettings.Patience patience;
    private final ProviderHttp http;
    private volatile boolean seesPictures;

    RemoteModel(ModelName name, Account account, Dialect dialect, ModelSettings.Patience patience) {
        this.name = name;
        this.dialect = dialect;
        this.patience = patience;
        http = new ProviderHttp(account, patience.timeout(), new ErrorDiagnosis(name, account));
        seesPictures = account.vision();
    }

    @Override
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
                        .formatted(retryable.getMessage(), pause.toSeconds(), attempt + 1, patience.attempts()));
                http.pause(pause);
            }
        }
    }

    @Override
    public boolean seesPictures() {
        return seesPictures;
    }

    @Override
    public void cancel() {
        http.cut();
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
        if (attempt == patience.attempts()) {
            throw gaveUp("%s That was attempt %d.".formatted(retryable.getMessage(), attempt), asked);
        }
        Duration ours = patience.firstPause().multipliedBy(1L << (attempt - 1));
        return Comparators.max(asked, Comparators.min(ours, LONGEST_PAUSE));
    }

    private ModelFailure gaveUp(String why, Duration pause) {
        return new ModelFailure(
                ModelFailure.Reason.GAVE_UP, "Gave up on %s. %s Try again later.".formatted(name, why), pause);
    }
}
