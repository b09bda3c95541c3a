package io.physiclaw.mocks;

import java.util.List;

/** The providers that have a mock. */
public enum Vendor {
    ANTHROPIC("anthropic", "/v1", "claude-opus-5-5 claude-fable-5-1 claude-opus-4-7 claude-opus-4-6 claude-haiku-4-5"),
    OPENAI("openai", "/v1", "gpt-5.6 gpt-5.4 o3 gpt-4.1"),
    GOOGLE("google", "/v1beta", "gemini-3-pro-preview gemini-2.5-flash"),
    MOONSHOT("moonshot", "/v1", "kimi-k2.6"),
    QWEN("qwen", "/compatible-mode/v1", "qwen3.6-plus"),
    DEEPSEEK("deepseek", "", "deepseek-flash deepseek-text"),
    LLAMA_CPP("local", "/v1", "unsloth/vision.gguf text.gguf"),
    /** Its second model has the default context of 4,000 tokens. */
    OLLAMA("local", "/v1", "qwen3-vl:32k qwen3-vl:4k"),
    OPENROUTER("local", "/api/v1", "google/gemini-3-pro"),
    /** A stand-in for the {@code claude} command, whose model is Anthropic's mock. */
    CLAUDE_CODE("claude-code", "/v1", "claude-opus-5-5");

    private final String provider;
    private final String basePath;
    private final String models;

    Vendor(String provider, String basePath, String models) {
        this.provider = provider;
        this.basePath = basePath;
        this.models = models;
    }

    /** As the settings name it. */
    public String provider() {
        return provider;
    }

    /** The first is the one that the mock's settings choose. One with "text" in its name rejects pictures. */
    public List<String> models() {
        return List.of(models.split(" ", -1));
    }

    String basePath() {
        return basePath;
    }

    /** The first also serves the list of models. */
    List<Wire> wires() {
        return switch (this) {
            case ANTHROPIC, CLAUDE_CODE -> List.of(new AnthropicWire());
            case OPENAI -> List.of(new ResponsesWire(), new ChatWire(this));
            case GOOGLE -> List.of(new GeminiWire());
            case MOONSHOT, QWEN, DEEPSEEK, LLAMA_CPP, OLLAMA, OPENROUTER -> List.of(new ChatWire(this));
        };
    }
}
