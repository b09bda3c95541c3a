package io.physiclaw.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;

import io.physiclaw.cli.models.ClaudeCommand;
import io.physiclaw.mocks.Fault;
import io.physiclaw.mocks.MockProvider;
import io.physiclaw.mocks.Move;
import io.physiclaw.mocks.Policy;
import io.physiclaw.mocks.Vendor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Each provider that is asked has a mock's address in the file. */
class ModelsTest {
    private static final Policy UNASKED = Policy.playing(Move.failing(Fault.GARBAGE));

    @TempDir
    Path home;

    @ParameterizedTest
    @EnumSource(names = "CLAUDE_CODE", mode = EnumSource.Mode.EXCLUDE)
    void aKeyAndAModelAreCheckedAndSaved(Vendor vendor) throws IOException {
        try (var mock = new MockProvider(vendor, UNASKED)) {
            String before = pointAt(vendor, mock);
            String model = vendor.provider() + "/" + vendor.models().get(0);

            Outcome wrongKey = models("sk-wrong\n", "key", vendor.provider());
            assertThat(wrongKey.status()).isOne();
            assertThat(wrongKey.err()).contains("refused the key").doesNotContain("sk-wrong");
            assertThat(config()).hasContent(before);

            assertThat(models("\uFEFF " + MockProvider.KEY + "\u00A0\r\n", "key", vendor.provider())
                            .err())
                    .isEmpty();
            assertThat(models("", "use", model + "x").err()).contains("Did you mean " + model + "?");
            assertThat(models("", "use", model).err()).isEmpty();

            assertThat(models("", "list", vendor.provider()).out().lines()).contains(model);
            assertThat(models("", "list").out())
                    .contains("Model: " + model, "key from provider.")
                    .doesNotContain(MockProvider.KEY);
            assertThat(config()).content().startsWith(before).contains(MockProvider.KEY);
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(config())))
                    .isEqualTo("rw-------");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            use kimi                  | provider/id
            use mistral/large         | The providers are anthropic, openai
            use moonshot/kimi-k2.6    | physiclaw models key moonshot
            use claude-code/opus      | Install Claude Code
            use claude-code/--help    | provider/id
            use local/any             | providers.local.base_url
            key moonshot              | is empty
            key moonshot sk-secret    | shell's history
            key sk-secret             | no such provider
            key claude-code           | login of the claude command
            test                      | No model is chosen
            """)
    void badInputIsRefusedWithTheFix(String arguments, String fix) throws IOException {
        try (var mock = new MockProvider(Vendor.MOONSHOT, UNASKED)) {
            String before = pointAt(Vendor.MOONSHOT, mock);
            Outcome outcome = models("\n", arguments.split(" ", -1));

            assertThat(outcome.status()).isOne();
            assertThat(outcome.err()).contains(fix).doesNotContain("sk-secret");
            assertThat(config()).hasContent(before);
        }
    }

    @Test
    void whatCannotBeCheckedIsSavedWithAWarningAndABadNameCanBeReplaced() throws IOException {
        try (var mock = new MockProvider(Vendor.LLAMA_CPP, UNASKED)) {
            Files.writeString(config(), "agent.model = 'oops'\n" + pointAt(Vendor.LLAMA_CPP, mock));
        }

        assertThat(models("", "use", "local/any").err()).contains("cannot be reached. The name is not checked.");
        assertThat(config()).content().startsWith("agent.model = \"local/any\"\n");
    }

    @Test
    void theClaudeCommandIsFoundAsWindowsNamesIt() throws IOException {
        Files.createFile(home.resolve("claude.exe")).toFile().setExecutable(true);

        assertThatNoException()
                .isThrownBy(() -> ClaudeCommand.requireInstalled("claude", Map.of("Path", home.toString())));
    }

    private String pointAt(Vendor vendor, MockProvider mock) throws IOException {
        String text = "# Mine\n[providers.%s]\nbase_url = '%s/'\n".formatted(vendor.provider(), mock.baseUrl());
        Files.writeString(config(), text);
        return text;
    }

    private Outcome models(String input, String... arguments) {
        return Outcome.of(
                home,
                input,
                Stream.concat(Stream.of("models"), Stream.of(arguments)).toArray(String[]::new));
    }

    private Path config() {
        return home.resolve("config.toml");
    }
}
