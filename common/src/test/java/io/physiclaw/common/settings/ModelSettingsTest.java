package io.physiclaw.common.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModelSettingsTest {
    @TempDir
    Path home;

    private ModelSettings load(String config, Map<String, String> variables) throws IOException {
        Files.writeString(home.resolve("config.toml"), config);
        Map<String, String> environment = new HashMap<>(variables);
        environment.put("PHYSICLAW_HOME", home.toString());
        return Settings.load(environment).models();
    }

    @Test
    void aFileWithEverySectionOfThePythonProgramLoads() throws IOException {
        ModelSettings settings = load("""
                server = { port = 8048, host = "127.0.0.1", save_snapshots = false }
                update.check = true
                warm_start.bridge_settle_seconds = 2.0
                auto_pick.bridge_wait_timeout_seconds = 25
                camera = { width = 3840, fourcc = "MJPG", exposure = -6 }
                vision = { blur_threshold = 80.0, wake_mean_increase = 4.0, badge_min_area = 30 }
                agent = { model = "moonshot/kimi-k2.6", plugins = "" }
                provider = { moonshot_api_key = "sk-m", openai_api_key = "" }
                providers.moonshot.base_url = "https://api.moonshot.ai/v1"
                compact = { max_image_edge_px = 1566, jpeg_quality = 85 }
                memory.soft_cap_chars = 2048
                claude = { timeout_seconds = 90, stream_buffer_mb = 10, max_attempts = 3, retry_backoff_seconds = 5.0 }
                retention = { trace_days = 30, log_days = 30, fired_expire_hours = 24 }
                pitfalls.max_items = 20
                skills = { default_source = "", sync_auto = true }
                macros.enabled = true
                [engine]
                max_turns = 300
                max_session_seconds = 3600
                max_attempts = 3
                provider_retry_attempts = 3
                retry_backoff_seconds = 5.0
                provider_timeout_seconds = 300.0
                wait_default_minutes = 15
                react_cooldown_seconds = 6.0
                same_target_warn = 3
                same_target_block = 5
                plan_required_after = 8
                """, Map.of());

        assertThat(settings.requireChosen()).isEqualTo(new ModelName(Provider.MOONSHOT, "kimi-k2.6"));
        assertThat(settings.account(Provider.MOONSHOT).requireComplete().host()).isEqualTo("api.moonshot.ai");
        assertThat(settings.account(Provider.OPENAI).key()).isEmpty();
        assertThat(settings.retryPolicy())
                .isEqualTo(new ModelSettings.RetryPolicy(Duration.ofMinutes(5), 3, Duration.ofSeconds(5)));
        assertThat(settings.claude().longestSilence()).hasSeconds(90);
        assertThat(settings.toString()).doesNotContain("sk-m");
    }

    @Test
    void theUsualVariablesWinOverTheFile() throws IOException {
        ModelSettings settings = load(
                "agent.model = 'qwen/a'\nprovider.qwen_api_key = 'from-file'",
                Map.of("PHYSICLAW_MODEL", "local/org/b", "QWEN_API_KEY", "", "DASHSCOPE_API_KEY", "from-variable"));

        assertThat(settings.requireChosen()).isEqualTo(new ModelName(Provider.LOCAL, "org/b"));
        assertThat(settings.account(Provider.QWEN).key()).contains(new ApiKey("from-variable", "DASHSCOPE_API_KEY"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            agent.modle = "qwen/a"                   | Did you mean agent.model?
            agent.model = "kimi"                     | provider/id
            provider.moonshot_key = "sk-m"           | Did you mean provider.moonshot_api_key?
            providers.qwen.base_url = "sk-m"         | must be an http or https address
            claude.timeout_second = 5                | Did you mean claude.timeout_seconds?
            engine.provider_timeout_seconds = "NaN"  | a number of seconds
            """)
    void aMistakeIsNamedWithoutTheKey(String config, String message) {
        assertThatThrownBy(() -> load(config, Map.of()))
                .hasMessageContaining(message)
                .hasMessageNotContaining("sk-m");
    }
}
