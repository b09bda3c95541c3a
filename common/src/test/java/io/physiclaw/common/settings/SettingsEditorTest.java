package io.physiclaw.common.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.physiclaw.common.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.InstantSource;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsEditorTest {
    private static final String SECRETS = """
            provider.moonshot_api_key = 'sk-hush'
            providers.qwen.base_url = 'https://me:hush@gateway.example/v1?key=hush'
            owner.webhook = 'https://ntfy.example/hush'
            owner.ntfy_token = 'tk_hush'
            """;

    @TempDir
    Path home;

    private final Map<String, String> environment = new HashMap<>();

    @Test
    void whatIsSavedCountsInEveryProcessAndKeepsTheRestOfTheFile() throws IOException {
        SettingsEditor editor = open("# Mine\n[budget]\nday_tokens = 1_000 # low\n\n[arm]\nport = 'x'\n");
        var another = new LiveSettings(environment);
        Clock clock = another.clock(InstantSource.system());

        editor.save(Map.of("budget.day_tokens", " 3000000 ", "owner.time_zone", "Asia/Shanghai"));
        editor.save(Map.of("providers.qwen.price", "20,0.50,3"));

        assertThat(config()).hasContent("""
                # Mine
                [budget]
                day_tokens = 3000000 # low

                [arm]
                port = 'x'

                [owner]
                time_zone = "Asia/Shanghai"

                [providers.qwen]
                price = [20,0.50,3]
                """);
        assertThat(another.get().engine().tokensPerDay()).isEqualTo(3_000_000);
        assertThat(another.get().models().price(Provider.QWEN)).contains(new Price(20, 0.5, 3));
        assertThat(clock.getZone()).isEqualTo(ZoneId.of("Asia/Shanghai"));
    }

    @Test
    void textStaysText() throws IOException {
        SettingsEditor editor = open("");
        String title = "老王 \"]\\ [server] # 'x' $1";

        editor.save(Map.of("owner.chat_app", "007", "owner.chat_name", title));
        editor.save(Map.of("owner.chat_name", title + "!"));

        assertThat(editor.live().get().owner().chatApp()).contains("007");
        assertThat(editor.live().get().owner().chatName()).contains(title + "!");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            budget.day_tokens           | 0                         | a whole number
            budget.day_tokens           | 99999999999               | a whole number
            budget.day_money            | 2,50                      | a number above 0
            owner.time_zone             | Mars/Olympus              | Choose a time zone
            owner.quiet_hours           | 23:00-                    | both the start and the end
            owner.chat_name             | Ada                       | both the chat app
            providers.qwen.price        | 1,,3                      | all three prices
            providers.google.base_url   | sk-hush                   | must start with http
            provider.google_api_key     | sk hush                   | a space or an odd character
            agent.model                 | qwen/two words            | no spaces
            server.guard_payments       | false                     | only in config.toml
            budget.session_tokens       | 5                         | PHYSICLAW_BUDGET_SESSION_TOKENS
            provider.openai_api_key     | sk-hush                   | OPENAI_API_KEY
            providers.openai.base_url   | https://elsewhere.example | OPENAI_API_KEY
            providers.moonshot.base_url | https://elsewhere.example | never sent to a new address
            owner.webhook               | https://ntfy.example/b    | never sent to a new address
            """)
    void whatWouldNotCountOrWouldLeakIsRefusedWhole(String key, String value, String reason) throws IOException {
        environment.putAll(Map.of("PHYSICLAW_BUDGET_SESSION_TOKENS", "9", "OPENAI_API_KEY", "sk-hush"));
        SettingsEditor editor = open(SECRETS);

        assertThatThrownBy(() -> editor.save(Map.of(key, value, "budget.currency", "CNY")))
                .isInstanceOf(Problem.class)
                .hasMessageContaining(reason)
                .hasMessageNotContaining("hush");
        assertThat(config()).hasContent(SECRETS);
    }

    @Test
    void anAddressChangesWithItsSecretOrWithoutOne() throws IOException {
        SettingsEditor editor = open(SECRETS);

        editor.save(Map.of("providers.moonshot.base_url", "https://b.example", "provider.moonshot_api_key", "sk-b"));
        editor.save(Map.of("owner.webhook", "https://ntfy.example/b", "owner.ntfy_token", ""));

        Account account = editor.live().get().models().account(Provider.MOONSHOT);
        assertThat(account.host()).isEqualTo("b.example");
        assertThat(account.key()).map(ApiKey::secret).contains("sk-b");
        assertThat(editor.live().get().owner().ntfyToken()).isEmpty();
    }

    @Test
    void noSecretIsShown() throws IOException {
        assertThat(open(SECRETS).show().toString())
                .contains("ntfy.example", "https://gateway.example/v1")
                .doesNotContain("hush");
    }

    @Test
    void aMistakeMadeByHandIsNamedAndLeavesTheLastSettingsInForce() throws IOException {
        SettingsEditor editor = open("budget.day_tokens = 7");
        LiveSettings live = editor.live();

        Files.writeString(config(), "budget.day_tokens = 'many'\nserver.port = 9000");
        assertThat(live.get().engine().tokensPerDay()).isEqualTo(7);
        assertThatThrownBy(live::requireValid).hasMessageContaining("budget.day_tokens");
        assertThatThrownBy(() -> editor.save(Map.of("budget.currency", "CNY")))
                .hasMessageContaining("budget.day_tokens");

        editor.save(Map.of("budget.day_tokens", "8"));
        assertThat(live.requireValid().engine().tokensPerDay()).isEqualTo(8);
        assertThat(live.awaitingRestart()).containsExactly("server.port");
    }

    private SettingsEditor open(String config) throws IOException {
        Files.writeString(config(), config);
        environment.put(Home.ROOT_VARIABLE, home.toString());
        return new SettingsEditor(new LiveSettings(environment));
    }

    private Path config() {
        return home.resolve("config.toml");
    }
}
