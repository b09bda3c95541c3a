package io.physiclaw.agent.provider;

import com.fasterxml.jackson.databind.JsonNode;
import io.physiclaw.agent.provider.ModelFailure.Reason;
import io.physiclaw.common.settings.Account;
import io.physiclaw.common.settings.ModelName;
import io.physiclaw.common.settings.Provider;
import java.net.http.HttpResponse;
import java.time.Instant;
import java.util.Optional;
import java.util.regex.Pattern;

/** Classifies a provider's error response. The status is not enough: a 429 may be final, and a 400 may be curable. */
record ErrorDiagnosis(ModelName model, Account account) {
    private static final Pattern OVERFLOW = anyOf(
            "prompt is too long",
            "exceeds? (the )?context (window|limit)",
            "input token count",
            "exceeded model token limit",
            "Range of input length",
            "context[ _]length",
            "available context size");
    private static final Pattern FILTERED = anyOf(
            "content_filter",
            "content filtering",
            "content_policy_violation",
            "invalid_prompt",
            "data_?inspection_?failed",
            "Content Exists Risk");
    private static final Pattern NO_CREDIT =
            anyOf("credit balance", "credits are depleted", "exceeded_current_quota_error", "Arrearage");
    /** Google gives a limit of 0 to a model that the account's tier lacks. */
    private static final Pattern SPEND_LIMIT =
            anyOf("enforced_spend_limit_reached", "specified (workspace )?API usage limits", "limit: 0\\b");

    private static final Pattern ABOUT_PICTURES =
            anyOf("\\bimage", "\\bvision\\b", "multi-?modal", "item type in content");

    RuntimeException of(HttpResponse<String> response, boolean hasPictures) {
        int status = response.statusCode();
        String body = withoutKey(response.body());
        String said = "%s answered %d%s.".formatted(account.host(), status, quote(messageIn(body)));
        if (status == 401 || body.contains("API_KEY_INVALID")) {
            return new ModelFailure(Reason.INCURABLE, account.keyRefusal());
        }
        if (status == 402 || isOutOfCredit(body)) {
            return incurable(said, "Add credit to the account, or choose another model in Settings.");
        }
        // A rate limit's wording may name tokens or images too.
        if (status != 429) {
            if (status == 413 || OVERFLOW.matcher(body).find()) {
                return new ModelFailure(
                        Reason.OVERFLOW, "The conversation is too long for %s. %s".formatted(model, said));
            }
            if (FILTERED.matcher(body).find()) {
                return new ModelFailure(Reason.FILTERED, "The provider's content filter refused the request. " + said);
            }
            if (hasPictures
                    && status <= 500
                    && ABOUT_PICTURES
                            .matcher(LenientJson.parse(body).toString())
                            .find()) {
                return new PicturesRejected(said);
            }
        }
        if (SPEND_LIMIT.matcher(body).find()) {
            return incurable(said, "Raise the account's limit, or choose another model in Settings.");
        }
        if (status == 429 && body.contains("PerDay")) {
            return new RetryableFailure(said, RetryAfter.untilGooglesMidnight(Instant.now()));
        }
        if (status >= 500 || status == 408 || status == 409 || status == 429) {
            if (response.headers().firstValue("x-should-retry").equals(Optional.of("false"))) {
                return incurable(
                        said, "It says not to try again. Check the account, or choose another model in Settings.");
            }
            return new RetryableFailure(
                    said, RetryAfter.of(response.headers(), LenientJson.parse(body), Instant.now()));
        }
        if (status < 400 || status == 404 || status == 405) {
            return incurable(
                    said,
                    "Check %s and the name %s, or choose another model in Settings."
                            .formatted(account.provider().baseUrlSetting(), model));
        }
        return incurable(
                said,
                "Check that this account may use %s and that it can call tools, or choose another model in Settings."
                        .formatted(model));
    }

    /** Qwen gives OpenAI's code for an empty account to a mere rate limit. */
    private boolean isOutOfCredit(String body) {
        return NO_CREDIT.matcher(body).find()
                || (account.provider() != Provider.QWEN && body.contains("insufficient_quota"));
    }

    private static ModelFailure incurable(String said, String fix) {
        return new ModelFailure(Reason.INCURABLE, said + " " + fix);
    }

    private static String messageIn(String body) {
        JsonNode json = LenientJson.parse(body);
        return json.findPath("message").asText(json.path("error").asText());
    }

    /** In brackets after a space, without the key. Empty if there are no words. */
    String quote(String words) {
        String excerpt = ModelFailure.excerpt(withoutKey(words));
        return excerpt.isEmpty() ? "" : " (\"%s\")".formatted(excerpt);
    }

    private String withoutKey(String text) {
        return account.key().map(key -> key.hideIn(text)).orElse(text);
    }

    private static Pattern anyOf(String... phrases) {
        return Pattern.compile(String.join("|", phrases), Pattern.CASE_INSENSITIVE);
    }
}
