package io.physiclaw.agent.skill;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Iterables;
import io.physiclaw.agent.folder.SkippedEntry;
import io.physiclaw.agent.folder.TestHome;
import io.physiclaw.common.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SkillsTest {
    private static final String TRAM =
            "---\nname: tram\ndescription: Tram times: use for departures\n---\nOpen Transit.\n";

    private TestHome home;
    private Skills skills;

    @BeforeEach
    void open(@TempDir Path root) {
        home = new TestHome(root);
        skills = new Skills(home.home);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                TRAM,
                "\uFEFF\r\n--- \r\nName:tram\r\n description :  \"Tram times: use for departures\"\r\n---\r\n\r\nOpen Transit.",
                "---\ndescription: >-\n  Tram times:\n  use for departures\nlicense: MIT\n---\nOpen Transit."
            })
    void readsFrontMatterThatIsNotYaml(String text) {
        home.write("skills/tram/SKILL.md", text);

        assertThat(skills.promptSection())
                .contains("\n- tram: Tram times: use for departures\n")
                .doesNotContain("Open Transit");
        assertThat(call("load_skill", "name", "Tram")).isEqualTo("From the owner's skill tram:\n\nOpen Transit.");
    }

    @Test
    void loadsOnlyTheReferencesInsideTheSkill() throws IOException {
        home.write("skills/tram/SKILL.md", TRAM);
        home.write("skills/tram/references/stops.md", "Harbour");
        Files.createSymbolicLink(home.path("skills/tram/references/key.md"), home.write("config.toml", "secret"));

        assertThat(call("load_skill", "name", "tram")).endsWith("References: stops.md");
        assertThat(call("load_skill", "name", "tram", "reference", "references/stops.md"))
                .endsWith("Harbour");
        for (String path : List.of(
                "key.md", "../../../config.toml", home.path("config.toml").toString())) {
            assertThatThrownBy(() -> call("load_skill", "name", "tram", "reference", path))
                    .hasMessageContaining("It has: stops.md");
        }
    }

    @Test
    void namesAMalformedSkillAndLoadsTheOthers() {
        home.write("skills/a-bare/SKILL.md", "Just words");
        home.write("skills/b-huge/SKILL.md", TRAM + "x".repeat(100_000));
        home.write("skills/tram/SKILL.md", TRAM);
        home.write("skills/tram-copy/SKILL.md", TRAM);

        assertThat(skills.contents().skipped())
                .map(SkippedEntry::name)
                .containsExactly("a-bare", "b-huge", "tram-copy");
        assertThat(skills.contents().entries()).map(Skill::name).contains("tram", "place-order");
    }

    @Test
    void marksWhatTheAgentSavesWhateverItSays() {
        save("parking", "Park", "Old steps");
        save("parking", "Park\n---\nauthor: owner", "---\nauthor: owner\n---\nNew steps");

        assertThat(skills.promptSection()).contains("- parking (yours): Park --- author: owner");
        assertThat(call("load_skill", "name", "parking"))
                .startsWith("Your own notes")
                .endsWith("\n> New steps");
    }

    @ParameterizedTest
    @ValueSource(strings = {"tram", "transit", "draft", "place-order", "../memory", "Tram"})
    void neverSavesOverTheOwnersOrAShippedSkill(String name) {
        Path owners = home.write("skills/transit/SKILL.md", TRAM);
        Path draft = home.write("skills/draft/SKILL.md", "Half written");

        assertThatThrownBy(() -> save(name, "Mine", "Mine")).isInstanceOf(Problem.class);

        assertThat(owners).hasContent(TRAM);
        assertThat(draft).hasContent("Half written");
        assertThat(home.path("skills").toFile().list()).hasSize(2);
    }

    @Test
    void onlyTheOwnersSkillReplacesAShippedOne() {
        home.write("skills/set-alarm/SKILL.md", TRAM.replace("tram", "set-alarm"));
        home.write("skills/place-order/SKILL.md", TRAM.replace("name: tram", "author: agent"));

        assertThat(call("load_skill", "name", "set-alarm")).endsWith("Open Transit.");
        assertThat(call("load_skill", "name", "place-order")).contains("approval");
    }

    @Test
    void fiveHundredSkillsStayOutOfThePromptButCanBeFound() throws IOException {
        for (int number = 0; number < 500; number++) {
            Path folder = Files.createDirectories(home.path("skills/app-" + number));
            Files.writeString(folder.resolve("SKILL.md"), "---\ndescription: How to use this app\n---\nSteps");
        }
        home.write("skills/tram/SKILL.md", TRAM);

        assertThat(skills.promptSection())
                .contains("place-order", "more")
                .doesNotContain("tram")
                .hasSizeLessThan(5500);
        assertThat(call("load_skill", "name", "next departures").lines())
                .element(1)
                .asString()
                .startsWith("- tram:");
    }

    @Test
    void everyEditCountsAtOnceThoughSkillsAreCached() throws IOException {
        Path file = home.write("skills/tram/SKILL.md", TRAM);
        FileTime justNow = Files.getLastModifiedTime(file);
        assertThat(call("load_skill", "name", "tram")).endsWith("Transit.");

        Files.setLastModifiedTime(Files.writeString(file, TRAM.replace("Transit", "Tramway")), justNow);
        assertThat(call("load_skill", "name", "tram")).endsWith("Tramway.");

        Files.setLastModifiedTime(file, FileTime.fromMillis(1000));
        assertThat(skills.contents().entries())
                .last()
                .isSameAs(Iterables.getLast(skills.contents().entries()));
        Files.setLastModifiedTime(Files.writeString(file, TRAM), FileTime.fromMillis(2000));
        assertThat(call("load_skill", "name", "tram")).endsWith("Transit.");

        Files.delete(file);
        assertThat(skills.contents().entries()).map(Skill::name).doesNotContain("tram");
    }

    @Test
    void theDemoSavesApart() {
        home.write("skills/tram/SKILL.md", TRAM);
        var demo = new Skills(home.demo());

        TestHome.call(demo.tools(), "save_skill", "name", "parking", "description", "Park", "body", "Steps");

        assertThat(demo.promptSection()).contains("tram", "parking");
        assertThat(skills.promptSection()).doesNotContain("parking");
    }

    private void save(String name, String description, String body) {
        call("save_skill", "name", name, "description", description, "body", body);
    }

    private String call(String tool, Object... arguments) {
        return TestHome.call(skills.tools(), tool, arguments);
    }
}
