package io.physiclaw.common.settings;

import com.google.common.base.CharMatcher;
import io.physiclaw.common.Problem;
import java.net.URI;
import java.util.Optional;

/**
 * How one provider is reached.
 *
 * @param vision whether its model is sent pictures
 * @param effort how hard its model is to think, in the provider's own word
 */
public record Account(
        Provider provider, Optional<URI> baseUrl, Optional<ApiKey> key, boolean vision, Optional<String> effort) {
    /** Fails with the fix unless a request can be made. */
    public Account requireComplete() {
        if (baseUrl.isEmpty()) {
            throw new Problem(
                    "The local server has no address. Enter it in Settings, or set `providers.local.base_url`.");
        }
        if (key.map(ApiKey::forHeader).isEmpty() && provider.needsKey()) {
            throw new Problem("There is no key for %s. Enter one in Settings, or with `physiclaw models key %s`."
                    .formatted(provider, provider));
        }
        return this;
    }

    /** The base URL without a final slash. */
    public String root() {
        return CharMatcher.is('/').trimTrailingFrom(baseUrl.orElseThrow().toString());
    }

    /** For messages: the rest of an address may hold a secret. */
    public String host() {
        URI address = baseUrl.orElseThrow();
        return address.getHost() + (address.getPort() < 0 ? "" : ":" + address.getPort());
    }

    public Account withKey(ApiKey other) {
        return new Account(provider, baseUrl, Optional.of(other), vision, effort);
    }

    public String keyRefusal() {
        if (key.isEmpty()) {
            return "%s wants a key. Enter one in Settings, or with `physiclaw models key %s`."
                    .formatted(host(), provider);
        }
        String regions = provider == Provider.MOONSHOT || provider == Provider.QWEN
                ? " A key for the international service needs its own address (`%s`)."
                        .formatted(provider.baseUrlSetting())
                : "";
        return "%s refused the key from %s. Enter a valid one in Settings, or with `physiclaw models key %s`."
                        .formatted(host(), key.get().source(), provider)
                + regions;
    }
}
