package io.physiclaw.agent.provider;

import io.physiclaw.common.link.Proxies;
import io.physiclaw.common.settings.Account;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** The HTTP client for one provider. Every wait has a time limit, and can be aborted. */
final class ProviderHttp {
    private static final HttpClient HTTP = Proxies.OF_THIS_PROCESS.newClient(Duration.ofSeconds(20));

    private final Account account;
    private final Duration timeout;
    private final ErrorDiagnosis diagnosis;
    private final CompletableFuture<Void> cancelled = new CompletableFuture<>();

    ProviderHttp(Account account, Duration timeout, ErrorDiagnosis diagnosis) {
        this.account = account;
        this.timeout = timeout;
        this.diagnosis = diagnosis;
    }

    /** Returns the body of a successful response, or nothing if no response came in time. */
    Optional<String> post(String url, Map<String, List<String>> headers, String body, boolean hasPictures) {
        var request =
                Proxies.OF_THIS_PROCESS.newRequest(URI.create(url)).POST(HttpRequest.BodyPublishers.ofString(body));
        headers.forEach((name, values) -> values.forEach(value -> request.header(name, value)));
        requireNotCancelled();
        var pending = HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString());
        try {
            // The request's own timeout would not cover a body that stalls.
            if (!endsWithin(pending, timeout)) {
                return Optional.empty();
            }
            HttpResponse<String> response = pending.join();
            if (response.statusCode() != 200) {
                throw diagnosis.of(response, hasPictures);
            }
            return Optional.of(response.body());
        } finally {
            pending.cancel(true);
        }
    }

    String quote(String providersWords) {
        return diagnosis.quote(providersWords);
    }

    RetryableFailure timeoutFailure() {
        return new RetryableFailure("%s did not answer within %d s (engine.provider_timeout_seconds)."
                .formatted(account.host(), timeout.toSeconds()));
    }

    void pause(Duration time) {
        endsWithin(cancelled, time);
    }

    void cancel() {
        cancelled.complete(null);
    }

    private boolean endsWithin(CompletableFuture<?> work, Duration time) {
        try {
            CompletableFuture.anyOf(work, cancelled).get(time.toMillis(), TimeUnit.MILLISECONDS);
        } catch (TimeoutException e) {
            return false;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (ExecutionException e) {
            String cause =
                    Objects.requireNonNullElse(e.getCause(), e).getClass().getSimpleName();
            throw new RetryableFailure("The connection to %s failed (%s). Check the network and %s."
                    .formatted(account.host(), cause, account.provider().baseUrlSetting()));
        }
        requireNotCancelled();
        return true;
    }

    private void requireNotCancelled() {
        if (cancelled.isDone() || Thread.currentThread().isInterrupted()) {
            throw new ModelFailure(ModelFailure.Reason.CANCELLED, "The request to the model was cancelled.");
        }
    }
}
