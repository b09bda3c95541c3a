package io.physiclaw.agent.macro;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.physiclaw.agent.folder.PromptLines;
import io.physiclaw.agent.folder.SafeNames;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads the steps of a macro whose inputs are {@code declared}. */
record StepReader(Placeholders declared) {
    /** No secret is entered by a macro, and no batch slips past its checks. */
    static final List<String> TOOLS = List.of(
            "peek",
            "tap",
            "double_tap",
            "long_press",
            "swipe",
            "drag",
            "pick",
            "home_screen",
            "go_back",
            "force_quit",
            "open_app",
            "scroll_to",
            "read_list",
            "notifications",
            "type_text",
            "send_to_clipboard",
            "wait_for",
            Macro.Step.WAIT);

    private static final int LONGEST_WAIT_SECONDS = 30;

    Macro.Step read(YamlField step) {
        step.allowOnly("name", "tool", "with", "skip_when", "guard", "expect", "hint");
        String name = step.get("name").text();
        step.get("name").located(() -> SafeNames.checked(name));
        String tool = step.get("tool").text();
        if (!TOOLS.contains(tool)) {
            throw step.get("tool").wrong("must be one of " + String.join(", ", TOOLS));
        }
        Optional<Macro.Check> expectation =
                step.find("expect").map(field -> new Macro.Check(condition(field), hint(step)));
        if (expectation.isPresent()
                && (!tool.equals(Macro.Step.WAIT) || step.find("skip_when").isPresent())) {
            throw step.get("expect").wrong("belongs on a wait step that has no skip_when: add one after this step");
        }
        if (expectation.isEmpty() && step.find("hint").isPresent()) {
            throw step.get("hint").wrong("needs an expect: a guard's hint goes inside the guard");
        }
        if (tool.equals(Macro.Step.WAIT)) {
            checkPause(step.get("with"), expectation.isPresent() ? 0 : 1);
        }
        return new Macro.Step(
                name,
                tool,
                step.find("with").map(this::arguments).orElseGet(JsonNodeFactory.instance::objectNode),
                step.find("skip_when").map(this::condition),
                step.find("guard").map(this::guard),
                expectation);
    }

    private ObjectNode arguments(YamlField with) {
        if (with.keys().contains("element")) {
            throw with.get("element").wrong("changes from one look to the next: aim by text or bbox");
        }
        with.find("bbox").ifPresent(ConditionReader::box);
        with.located(() -> declared.fill(with.value()));
        return (ObjectNode) with.value();
    }

    private static void checkPause(YamlField with, int shortest) {
        JsonNode seconds = with.get("seconds").value();
        if (!seconds.isInt() || seconds.asInt() < shortest || seconds.asInt() > LONGEST_WAIT_SECONDS) {
            throw with.get("seconds")
                    .wrong("must be a whole number from %d to %d".formatted(shortest, LONGEST_WAIT_SECONDS));
        }
        with.allowOnly("seconds");
    }

    private Macro.Check guard(YamlField guard) {
        guard.allowOnly("require", "forbid", "hint");
        List<ScreenCondition> conditions = Stream.concat(
                        guard.find("require").map(this::condition).stream(),
                        guard.find("forbid").map(this::condition).map(ScreenCondition.Not::new).stream())
                .toList();
        if (conditions.isEmpty()) {
            throw guard.wrong("needs require, forbid or both");
        }
        return new Macro.Check(
                conditions.size() == 1 ? conditions.get(0) : new ScreenCondition.Joined(true, conditions), hint(guard));
    }

    private Optional<String> hint(YamlField parent) {
        return parent.find("hint").map(hint -> {
            String text = PromptLines.single(hint.text());
            hint.located(() -> declared.fill(text));
            return text;
        });
    }

    private ScreenCondition condition(YamlField field) {
        return new ConditionReader(declared).read(field);
    }
}
