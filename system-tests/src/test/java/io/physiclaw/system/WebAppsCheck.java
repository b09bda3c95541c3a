package io.physiclaw.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import io.physiclaw.common.Problem;
import io.physiclaw.simulator.SimulatorOptions;
import io.physiclaw.simulator.phone.Platform;
import io.physiclaw.testkit.Agent;
import io.physiclaw.testkit.Box;
import io.physiclaw.testkit.ChromiumPhone;
import io.physiclaw.testkit.Result;
import io.physiclaw.testkit.Station;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;

/** Apps that others wrote, as npm ships them. Every touch is aimed from the tools' results, and judged by the DOM. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class WebAppsCheck {
    private ChromiumPhone chromium;
    private Station station;
    private Agent agent;

    @BeforeAll
    void start() throws Exception {
        chromium = new ChromiumPhone();
        station = Station.calibrated(SimulatorOptions.of(1, Platform.IOS).withWebViews(chromium::newTab));
    }

    @BeforeEach
    void connect() {
        agent = station.installation().connect();
    }

    @AfterEach
    void theRigCameToNoHarm() throws Exception {
        agent.close();
        Taps.assertNoHarm(station.world());
    }

    @AfterAll
    void stop() throws Exception {
        station.close();
        chromium.close();
    }

    @Test
    void addsTicksAndDeletesInTodoMvc() {
        // Its side bar comes last, and moves the rest.
        open("todomvc/examples/vanillajs/index.html", "JavaScript");

        call("type_text", Map.of("field", "What needs to be done?", "text", "Buy milk"));
        call("tap", Map.of("text", "return"));
        call("type_text", Map.of("text", "Call Bo"));
        Box milk = call("tap", Map.of("text", "return")).boxOf("Buy milk");
        assertThat(todos()).map(JsonNode::asText).containsExactly("Buy milk", "Call Bo");

        Result ticked = call(
                "tap",
                Map.of(
                        "bbox",
                        Box.around(milk.left() - 0.04, milk.centre().get(1)).edges()));
        assertThat(todos()).map(JsonNode::asText).containsExactly("Buy milk completed", "Call Bo");
        assertThat(ticked.text()).contains("screen: changed");

        // The row that was touched last shows a pale cross, which a model may have to find in the picture.
        double across = chromium.evaluate("""
                        (box => (box.x + box.width / 2 - visualViewport.offsetLeft) / visualViewport.width)(
                            document.querySelector('.completed .destroy').getBoundingClientRect())""").asDouble();
        call("tap", Map.of("bbox", Box.around(across, milk.centre().get(1)).edges()));
        assertThat(todos()).map(JsonNode::asText).containsExactly("Call Bo");
    }

    @Test
    void setsAControlFarDownAListInFramework7() {
        open("framework7/kitchen-sink-ios/index.html", "Forms");
        call("tap", Map.of("text", "Forms"));
        assertThat(call("tap", Map.of("text", "Checkboxes And Radios")).text()).doesNotContain("Billie Jean");

        call("scroll_to", Map.of("text", "Billie Jean"));
        Result chosen = call("tap", Map.of("text", "Billie Jean"));

        assertThat(chromium.evaluate("[...document.querySelectorAll('.page-on-center :checked')].map(it => it.value)"))
                .map(JsonNode::asText)
                .containsExactly("Books", "Books", "3");
        assertThat(chosen.text()).contains("screen: changed");
        assertThat(agent.call("scroll_to", Map.of("text", "Thriller two")).text())
                .contains("The list ended");
    }

    @Test
    @Tag("slow")
    @Timeout(value = 15, unit = TimeUnit.MINUTES)
    void turnsFramework7sPickerToThreeTimes() {
        openInKitchenSink("ios", "picker.html", "Picker with single value");
        Box chosen = call("swipe", Map.of("bbox", List.of(0.3, 0.8), "direction", "up", "size", "l")).rows().stream()
                .filter(row -> row.label().matches(".*: ?\\d\\d"))
                .reduce((above, lowest) -> lowest)
                .orElseThrow()
                .box();

        for (String time : List.of("17:45", "9:05", "23:59")) {
            int colon = time.indexOf(':');
            pick(List.of(chosen.right() - 0.13, chosen.centre().get(1)), time.substring(0, colon));
            pick(List.of(chosen.right() - 0.03, chosen.centre().get(1)), time.substring(colon + 1));

            assertThat(chromium.evaluate("document.querySelector('#ks-picker-date').value")
                            .asText())
                    .endsWith(" " + time);
        }
    }

    /** In the iOS theme, today's Chromium draws no knob. */
    @Test
    @Tag("slow")
    void setsFramework7sSliderWhichShowsNoNumber() {
        openInKitchenSink("material", "forms-elements.html", "Password");
        Box label = call("scroll_to", Map.of("text", "Resizeable Textarea")).boxOf("Slider");

        for (int percent : List.of(80, 13, 16)) {
            pick(label.edges(), percent + "%");

            assertThat(chromium.evaluate("document.querySelector('.page-on-center [type=range]').valueAsNumber")
                            .asDouble())
                    .isCloseTo(percent, within(2.0));
        }
    }

    @Test
    @Tag("slow")
    void reordersFramework7sSortableList() {
        openInKitchenSink("ios", "sortable-list.html", "Jenna Smith");
        Result view = call("tap", Map.of("text", "Edit"));

        view = dragByHandle(view.boxOf("Jenna"), view.boxOf("Aaron"));
        dragByHandle(view.boxOf("Chloe"), view.boxOf("Aaron"));

        assertThat(
                        chromium.evaluate(
                                "[...document.querySelector('.sortable').querySelectorAll('.item-title')].map(it => parseInt(it.textContent))"))
                .map(JsonNode::asInt)
                .containsExactly(2, 3, 7, 4, 1, 5, 6);
    }

    @Test
    @Tag("slow")
    void readsAHundredRowsOfFramework7sVirtualList() {
        chromium.open(station.simulator(), "lists/framework7.html");
        call("wait_for", Map.of("text", "Andorra"));

        List<String> lines = new ArrayList<>();
        String part;
        do {
            part = call("read_list", Map.of()).text();
            part.lines().filter(line -> line.startsWith("- ")).forEach(lines::add);
        } while (part.contains("Call read_list again"));

        assertThat(lines)
                .hasSize(100)
                .containsExactlyElementsOf(chromium.evaluate("list.items.map(it => it.title)")
                        .valueStream()
                        .map(title -> "- " + title)
                        .toList());
    }

    private void openInKitchenSink(String theme, String page, String words) {
        chromium.open(station.simulator(), "node_modules/framework7/kitchen-sink-%s/index.html".formatted(theme));
        chromium.evaluate("void mainView.router.load({url: '%s', animatePages: false})".formatted(page));
        call("wait_for", Map.of("text", words));
    }

    /** A call that runs out of time says to call again. */
    private void pick(List<Double> place, String value) {
        Result result;
        int calls = 0;
        do {
            result = agent.call("pick", Map.of("bbox", place, "value", value));
        } while (result.failure().equals(Optional.of(Problem.Kind.OUT_OF_TIME)) && ++calls < 4);
        result.orFail();
    }

    private Result dragByHandle(Box row, Box place) {
        return call(
                "drag",
                Map.of(
                        "bbox",
                        List.of(0.93, row.centre().get(1)),
                        "to",
                        List.of(0.93, place.centre().get(1))));
    }

    private void open(String app, String words) {
        chromium.open(station.simulator(), "node_modules/" + app);
        call("wait_for", Map.of("text", words, "state", "still"));
    }

    private Result call(String tool, Map<String, Object> arguments) {
        return agent.call(tool, arguments).orFail();
    }

    private JsonNode todos() {
        return chromium.evaluate(
                "[...document.querySelectorAll('#todo-list li')].map(it => `${it.textContent} ${it.className}`.trim())");
    }
}
