package io.physiclaw.common.settings;

import io.physiclaw.common.Problem;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Who serves the agent's model. */
public enum Provider {
    ANTHROPIC("Anthropic", "https://api.anthropic.com/v1", "ANTHROPIC_API_KEY"),
    OPENAI("OpenAI", "https://api.openai.com/v1", "OPENAI_API_KEY"),
    GOOGLE("Google", "https://generativelanguage.googleapis.com/v1beta", "GOOGLE_API_KEY", "GEMINI_API_KEY"),
    MOONSHOT("Moonshot", "https://api.moonshot.cn/v1", "MOONSHOT_API_KEY"),
    QWEN("Qwen", "https://dashscope.aliyuncs.com/compatible-mode/v1", "QWEN_API_KEY", "DASHSCOPE_API_KEY"),
    DEEPSEEK("DeepSeek", "https://api.deepseek.com", "DEEPSEEK_API_KEY"),
    /** Any OpenAI-compatible server. */
    LOCAL("Local", ""),
    /** The {@code claude} command, which has its own login. */
    CLAUDE_CODE("Claude Code", "");

    private final String title;
    private final String defaultBaseUrl;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> keyVariables;

    Provider(String title, String defaultBaseUrl, String... keyVariables) {
        this.title = title;
        this.defaultBaseUrl = defaultBaseUrl;
        this.keyVariables = List.of(keyVariables);
    }

    public static Provider named(String id) {
        return Stream.of(values())
                .filter(provider -> provider.toString().equalsIgnoreCase(id))
                .findFirst()
                // What was typed is not repeated, since it may be a key in the wrong place.
                .orElseThrow(() -> new Problem("There is no such provider. The providers are %s."
                        .formatted(Stream.of(values()).map(Provider::toString).collect(Collectors.joining(", ")))));
    }

    public String title() {
        return title;
    }

    static Set<String> keySettings() {
        return Stream.of(values()).map(Provider::keySetting).collect(Collectors.toSet());
    }

    public Optional<URI> defaultBaseUrl() {
        return defaultBaseUrl.isEmpty() ? Optional.empty() : Optional.of(URI.create(defaultBaseUrl));
    }

    /** The variables that the provider's own tools read. The first that is set counts. */
    public List<String> keyVariables() {
        return keyVariables;
    }

    public boolean needsKey() {
        return !keyVariables.isEmpty();
    }

    public String keySetting() {
        return "provider.%s_api_key".formatted(this);
    }

    public String baseUrlSetting() {
        return "providers.%s.base_url".formatted(this);
    }

    public String priceSetting() {
        return "providers.%s.price".formatted(this);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
