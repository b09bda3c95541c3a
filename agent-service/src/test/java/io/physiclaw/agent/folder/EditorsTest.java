package io.physiclaw.agent.folder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.physiclaw.agent.memory.Memory;
import io.physiclaw.agent.skill.Skill;
import io.physiclaw.agent.skill.Skills;
import io.physiclaw.common.Problem;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The owner's edits of memory and skills in the console. */
class EditorsTest {
    private static final String TRAM = "---\ndescription: Tram times\n---\nOpen Transit.\n";

    private TestHome home;
    private Memory memory;
    private Skills skills;

    @BeforeEach
    void open(@TempDir Path root) {
        home = new TestHome(root);
        memory = new Memory(home.home, home.clock());
        skills = new Skills(home.home);
    }

    @Test
    void eachPartOfMemoryReachesThePrompt() {
        memory.editor().documents().forEach(document -> memory.editor().save(with("my " + document.name(), document)));

        assertThat(memory.promptSection()).contains("my profile", "my facts", "my pitfalls");
    }

    @Test
    void aSaveDoesNotWipeWhatTheAgentWroteMeanwhile() {
        EditableDocument opened = memory.editor().documents().get(1);
        TestHome.call(memory.tools(), "save_memory", "text", "The stop is Harbour");

        assertThat(memory.editor().save(with("Prefers oat milk", opened))).isTrue();
        assertThat(home.path("memory/memory.md")).hasContent("Prefers oat milk\n(agent) The stop is Harbour");
    }

    @ParameterizedTest
    @CsvSource({
        "a|b, a|B, a|b|x, a|B|x",
        "a|b, a, a|b|x, a|x",
        "a|b, a|b|c, a, a|c",
        "a|b, a|b|c, a|B, a|c|B",
        "a|b, a|B, a|x, a|B|x",
        "a|b, a|b|x|c, a|b|x, a|b|x|c",
        "a|b|c|d, A|b|c|d, a|b|c|D, A|b|c|D",
        "a|b, '', a|b|x, x",
        "a, 茶|a, '', 茶"
    })
    void aMergeKeepsWhatEachWroteAndDropsWhatEachDeleted(String base, String typed, String stored, String merged) {
        home.write("memory/memory.md", base.replace("|", "\r\n"));
        EditableDocument opened = memory.editor().documents().get(1);
        home.write("memory/memory.md", stored.replace("|", "\r\n"));

        new Memory(home.home, home.clock()).editor().save(with(typed.replace('|', '\n'), opened));

        assertThat(home.path("memory/memory.md")).hasContent(merged.replace('|', '\n'));
    }

    @ParameterizedTest
    @ValueSource(ints = {3980, 3991, 3992, 4100})
    void aTextOverflowsExactlyWhenThePromptLeavesSomeOut(int length) {
        for (EditableDocument opened : memory.editor().documents()) {
            String last = "%-8.8s".formatted(opened.name()).replace(' ', '.');
            memory.editor().save(with("x".repeat(length) + "\n" + last, opened));

            assertThat(memory.editor().overflows(opened)).isEqualTo(length > 3991);
            assertThat(memory.promptSection().contains(last + "\n")).isEqualTo(length <= 3991);
        }
    }

    @Test
    void theDemoShowsWhatItReadsFromTheRealRig() {
        home.write("memory/USER.md", "Lives by the sea");
        EditableDocument profile = memory.editor().documents().get(0);

        assertThat(new Memory(home.demo(), home.clock()).editor().inherited(profile))
                .isEqualTo("Lives by the sea");
        assertThat(memory.editor().inherited(profile)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"tram", "TRAM", "set-alarm"})
    void aSkillCannotTakeAnothersName(String name) {
        home.write("skills/tram/SKILL.md", TRAM);
        EditableDocument bus = with(
                TRAM.replace("description", "name: " + name + "\ndescription"),
                skills.editor().open("bus"));

        assertThatThrownBy(() -> skills.editor().save(bus)).hasMessageContaining("Another skill has the name");
        assertThat(home.path("skills/bus")).doesNotExist();
    }

    @Test
    void aSkillCanBeNamedInChinese() {
        EditableDocument outline = skills.editor().open("点外卖");
        skills.editor().save(with(outline.text().replace("description: ", "description: 用美团") + "打开美团。", outline));

        assertThat(skill("点外卖").body()).isEqualTo("打开美团。");
        assertThat(skills.editor().open("点外卖").text()).contains("打开美团。");
    }

    @Test
    void aSkillThatWasRemovedMeanwhileIsSavedWhole() {
        home.write("skills/tram/SKILL.md", TRAM);
        EditableDocument opened = skills.editor().open("tram");
        skills.editor().remove("tram");

        skills.editor().save(with(TRAM + "Read the first row.", opened));

        assertThat(skill("tram").body()).isEqualTo("Open Transit.\nRead the first row.");
    }

    @Test
    void everySkillInTheJarIsShipped() {
        assertThat(skills.contents().entries())
                .map(Skill::name)
                .containsExactlyInAnyOrder(
                        Path.of("src/main/resources/skills").toFile().list());
    }

    @Test
    void aSkippedFolderOpensThoughAnotherSkillHasItsName() {
        home.write("skills/bus/SKILL.md", TRAM.replace("description", "name: tram\ndescription"));
        home.write("skills/tram/SKILL.md", TRAM);

        assertThat(skills.editor().open("tram").name()).isEqualTo("bus");
        assertThat(skills.editor().open("tram/").name()).isEqualTo("tram");
    }

    @Test
    void aShippedSkillIsReplacedByItsCopyUntilThatIsRemoved() {
        EditableDocument copy = skills.editor().open("set-alarm");
        skills.editor().save(with(copy.text() + "Use the loud tone.", copy));
        assertThat(skill("set-alarm").author()).isEqualTo(Skill.Author.OWNER);
        assertThat(skill("set-alarm").body()).endsWith("Use the loud tone.");

        skills.editor().remove("set-alarm");
        assertThat(skill("set-alarm").author()).isEqualTo(Skill.Author.SHIPPED);
        assertThat(skills.contents().skipped()).isEmpty();
        assertThat(home.path("skills/.removed")).isDirectoryRecursivelyContaining("glob:**/SKILL.md");
    }

    @Test
    void aSkippedSkillCanBeMendedButNoneIsSavedBroken() {
        home.write("skills/My Tram/SKILL.md", "Open Transit.");
        EditableDocument opened = skills.editor().open("My Tram");

        assertThatThrownBy(() -> skills.editor().save(opened)).hasMessageContaining("must start with");
        skills.editor().save(with(TRAM, opened));
        assertThat(skill("My Tram").description()).isEqualTo("Tram times");
    }

    @Test
    void aNameCannotLeaveTheSkillsFolder() {
        home.write("memory/SKILL.md", "Private");

        assertThatThrownBy(() -> skills.editor().open("../memory")).isInstanceOf(Problem.class);
        assertThatThrownBy(() -> skills.editor().save(new EditableDocument("../learned", TRAM, "")))
                .isInstanceOf(Problem.class);
        assertThatThrownBy(() -> skills.editor().remove("../memory")).isInstanceOf(Problem.class);
        assertThat(home.path("memory/SKILL.md")).exists();
    }

    private Skill skill(String name) {
        return skills.find(name).orElseThrow();
    }

    private static EditableDocument with(String text, EditableDocument opened) {
        return new EditableDocument(opened.name(), text, opened.revision());
    }
}
