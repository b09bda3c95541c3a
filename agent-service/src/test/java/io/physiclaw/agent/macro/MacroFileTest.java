package io.physiclaw.agent.macro;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.physiclaw.agent.folder.FolderContents;
import io.physiclaw.agent.folder.SkippedEntry;
import io.physiclaw.agent.folder.TestHome;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MacroFileTest {
    private TestHome home;
    private Macros macros;

    @BeforeEach
    void open(@TempDir Path root) {
        home = new TestHome(root);
        macros = new Macros(home.home, () -> true);
        home.write("macros/good/MACRO.yml", """
                \uFEFFname: good   # as the folder
                description: no
                enabled: true
                inputs:
                  stop: {description: Stop name, default: "Harbour"}
                steps:
                  - {name: copy, tool: send_to_clipboard, with: {text: "{stop}"}}
                  - {name: settle, tool: wait, with: {seconds: 2}, expect: {or: [On, {not: Off}]}}
                """.replace("\n", "\r\n"));
    }

    @Test
    void indexesTheEnabledMacros() {
        home.write(
                "macros/off/MACRO.yml", "{name: off, description: d, enabled: false, steps: [{name: a, tool: peek}]}");

        assertThat(macros.promptSection())
                .endsWith("\n- good: no\n  input stop: Stop name (default: Harbour)\n  steps: copy, settle\n");
        assertThatThrownBy(() -> macros.check(new MacroCall("off", Map.of()))).hasMessageContaining("is off");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            tool: unlock_phone                                    | steps[1].tool must be one of
            tool: enter_payment_pin                               | steps[1].tool must be one of
            tool: sequence                                        | steps[1].tool must be one of
            tool: tap, gaurd: {require: Send}                     | cannot hold "gaurd"
            tool: tap, guard: {hint: h}                           | needs require, forbid or both
            tool: tap, guard: {require: }                         | guard.require must be some text
            tool: tap, guard: {require: 007}                      | in quotes
            tool: tap, guard: {require: [Aa, Bb]}                 | bare list
            tool: tap, guard: {require: Q}                        | needs a region
            tool: tap, guard: {require: Aa}, guard: {forbid: Bb}  | duplicate key
            tool: tap, skip_when: {not: {not: {not: Aa}}}         | more than 2 deep
            tool: tap, skip_when: {or: [Aa]}                      | list of 2 to
            tool: tap, skip_when: "{stop}"                        | {stop} is not one of the inputs
            tool: tap, with: {text: {stop}}                       | placeholder needs quotes
            tool: tap, with: {text: "a{"}                         | lone {
            tool: tap, with: {bbox: [10, 20, 30, 40]}             | fractions of the screen
            tool: tap, with: {element: 3}                         | aim by text or bbox
            tool: tap, expect: Sent                               | belongs on a wait step
            tool: wait, with: {seconds: 31}                       | from 1 to 30
            tool: wait                                            | from 1 to 30
            tool: &t peek}, {name: b, tool: *t                    | aliases
            tool: peek}, {name: a, tool: peek                     | name a twice
            tool: [peek                                           | not valid YAML
            tool: tap, with: {~: 1}                               | not valid YAML
            """)
    void namesAMalformedMacroAndLoadsTheOthers(String step, String complaint) {
        assertSkipped("{name: bad, description: d, steps: [{name: a, %s}]}".formatted(step), complaint);
    }

    @Test
    void keepsTheLimits() {
        assertSkipped(
                "{name: bad, description: d, steps: [%s]}".formatted(numbered(21, "{name: s%d, tool: peek}")),
                "1 to 20");
        assertSkipped(
                "{name: bad, description: d, steps: [%s]}"
                        .formatted(numbered(10, "{name: s%d, tool: wait, with: {seconds: 30}}")),
                "300 s");
        assertSkipped(
                "{name: bad, description: d, inputs: {%s}}".formatted(numbered(9, "i%d: {description: d}")),
                "8 at most");
        assertSkipped("{name: other}", "folder's name");
        assertSkipped("[".repeat(30_000), "nest");
        assertSkipped("", "key: value");
    }

    private static String numbered(int count, String format) {
        return IntStream.range(0, count).mapToObj(format::formatted).collect(Collectors.joining(", "));
    }

    private void assertSkipped(String yaml, String complaint) {
        home.write("macros/bad/MACRO.yml", yaml);
        FolderContents<Macro> found = macros.contents();

        assertThat(found.entries()).map(Macro::name).containsExactly("good");
        assertThat(found.skipped()).map(SkippedEntry::name).containsExactly("bad");
        assertThat(found.skipped().get(0).reason()).contains(complaint);
    }
}
