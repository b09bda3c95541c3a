package io.physiclaw.common.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.util.concurrent.Uninterruptibles;
import io.physiclaw.common.Problem;
import io.physiclaw.common.link.Proxies;
import io.physiclaw.common.settings.Account;
import io.physiclaw.common.settings.ApiKey;
import io.physiclaw.common.settings.ModelName;
import io.physiclaw.common.settings.Provider;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** A provider's list of models. Asking for it costs nothing, and proves the key. */
public final class ModelCatalog {
    private static final Duration TIMEOUT = Duration.ofSeconds(15);
    private static final HttpClient HTTP = Proxies.OF_THIS_PROCESS.newClient(TIMEOUT);

    /** The provider said neither yes nor no. */
    public static final class Unanswered extends Problem {
        Unanswered(String explanation) {
            super(explanation);
        }
    }

    /** The provider does not list that model. */
    public static final class Unlisted extends Problem {
        Unlisted(String explanation) {
            super(explanation);
        }
    }

    private final Account account;

    public ModelCatalog(Account account) {
        this.account = account.requireComplete();
    }

    public List<String> models() {
        HttpResponse<String> response = get(
                switch (account.provider()) {
                    case ANTHROPIC -> "/models?limit=1000";
                    case GOOGLE -> "/models?pageSize=1000";
                    default -> "/models";
                });
        if (response.statusCode() == 401 || response.body().contains("API_KEY_INVALID")) {
            throw new Problem(account.keyRefusal());
        }
        List<String> models = idsIn(response.body());
        if (models.isEmpty()) {
            throw new Unanswered(
                    "%s gave no list of models (status %d).".formatted(account.host(), response.statusCode()));
        }
        return models;
    }

    public void require(ModelName name) {
        List<String> models = models();
        // An alias, such as a name without its date, is not listed.
        if (!models.contains(name.id())
                && get("/models/" + URLEncoder.encode(name.id(), UTF_8)).statusCode() != 200) {
            String nearest = Collections.min(
                    models,
                    Comparator.comparing(
                            id -> LevenshteinDistance.getDefaultInstance().apply(id, name.id())));
            throw new Unlisted("%s has no model %s. Did you mean %s?"
                    .formatted(account.host(), name.id(), new ModelName(name.provider(), nearest)));
        }
    }

    private List<String> idsIn(String body) {
        boolean google = account.provider() == Provider.GOOGLE;
        try {
            return new ObjectMapper()
                    .readTree(body)
                    .path(google ? "models" : "data")
                    .valueStream()
                    .map(model -> google
                            ? model.path("name").asText().replaceFirst("^models/", "")
                            : model.path("id").asText())
                    .filter(id -> id.matches("\\p{Graph}+"))
                    .sorted()
                    .toList();
        } catch (JsonProcessingException e) {
            return List.of();
        }
    }

    private HttpResponse<String> get(String path) {
        var request = Proxies.OF_THIS_PROCESS.newRequest(URI.create(account.root() + path));
        account.key().map(ApiKey::forHeader).ifPresent(key -> {
            switch (account.provider()) {
                case ANTHROPIC -> request.headers("x-api-key", key, "anthropic-version", "2023-06-01");
                case GOOGLE -> request.header("x-goog-api-key", key);
                default -> request.header("Authorization", "Bearer " + key);
            }
        });
        try {
            return Objects.requireNonNull(Uninterruptibles.getUninterruptibly(
                    HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString()), TIMEOUT));
        } catch (ExecutionException | TimeoutException e) {
            throw new Unanswered("%s cannot be reached.".formatted(account.host()));
        }
    }
}
