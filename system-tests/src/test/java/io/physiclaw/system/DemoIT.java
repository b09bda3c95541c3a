package io.physiclaw.system;

import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.modelcontextprotocol.spec.McpSchema;
import io.physiclaw.testkit.Agent;
import io.physiclaw.testkit.Box;
import io.physiclaw.testkit.Command;
import io.physiclaw.testkit.Installation;
import io.physiclaw.testkit.Result;
import io.physiclaw.testkit.World;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One demo, used as a model would use it and judged by the simulator's truth. The test that restarts it comes last. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class DemoIT {
    private static final Box MIDDLE = Box.around(0.5, 0.6);

    private Installation installation;
    private Command demo;
    private Agent agent;
    private World world;

    @BeforeAll
    void start() throws Exception {
        installation = new Installation();
        installation.set("arm.port", "/dev/a-real-board-that-the-demo-must-not-open");
        world = installation.world();
        startDemo();
    }

    private void startDemo() throws Exception {
        demo = installation.run("demo");
        assertThat(demo.awaitLine("Ready:")).startsWith("Ready:").contains(installation.port() + "/mcp");
        agent = installation.connect();
    }

    @AfterEach
    void theRigCameToNoHarm() throws Exception {
        Taps.assertNoHarm(world);
    }

    @AfterAll
    void stop() throws Exception {
        demo.close();
        installation.close();
    }

    private Result open(String app) {
        return agent.call("tap", agent.call("home_screen").boxOf(app)).orFail();
    }

    @Test
    void aGestureSaysWhetherTheScreenChangedAndShowsIt() throws Exception {
        Result clock = open("Clock");

        assertThat(world.truth().screen()).isEqualTo("clock");
        assertThat(clock.blocks()).map(McpSchema.Content::type).containsExactly("text", "image", "text");
        assertThat(clock.text()).startsWith("Tapped at bbox [").contains(" | screen: changed ", "午休结束");
        assertThat(agent.call("tap", clock.boxOf("Alarms")).text()).contains(" | screen: no visible change ");
    }

    @Test
    void aSwipeUpRevealsWhatIsBelow() throws Exception {
        Result top = open("Settings");

        Result lower =
                agent.call("swipe", Map.of("bbox", Box.around(0.5, 0.8).edges(), "direction", "up", "size", "l"));

        World.Truth truth = world.truth();
        assertThat(truth.millimetresBetween(truth.lastTouch().end(), List.of(0.5, 0.3)))
                .isLessThan(1.5);
        List<String> before = top.rows().stream().map(Result.Row::label).toList();
        assertThat(lower.rows())
                .filteredOn(row -> !before.contains(row.label()))
                .hasSizeGreaterThan(4);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            tap     | {"bbox": [120, 400, 260, 450]}                                    | pixels
            tap     | {"bbox": [0.6, 0.2, 0.4, 0.3]}                                    | inverted
            tap     | {"bbox": [0.9, 0.2, 1.1, 0.3]}                                    | off the screen
            tap     | {"bbox": [-0.1, 0.2, 0.1, 0.3]}                                   | off the screen
            tap     | {"bbox": [0.5, 0.5, 0.6]}                                         | four numbers
            tap     | {"bbox": "the middle"}                                            | four numbers
            tap     | {}                                                                | exactly one of
            swipe   | {"bbox": [0.4, 0.4, 0.6, 0.6], "direction": "north"}              | up, down, left, right
            swipe   | {"bbox": [0.4, 0.4, 0.6, 0.6], "direction": "up", "size": "huge"} | s, m, l, xl, xxl
            swipe   | {"bbox": [0.4, 0.4, 0.6, 0.6], "direction": "up", "sise": "s"}    | no argument "sise"
            swipe   | {"bbox": [0.4, 0.0, 0.6, 0.04], "direction": "up"}                | for a tap
            go_back | {"times": 2}                                                      | no argument "times"
            """)
    void badArgumentsMoveNothing(String tool, String arguments, String cause) throws Exception {
        Taps.assertRefusedWithoutMotion(
                installation,
                tool,
                new ObjectMapper().readerForMapOf(Object.class).readValue(arguments),
                cause);
    }

    @ParameterizedTest
    @CsvSource({"camera-frozen, frozen", "camera-unplugged, camera", "camera-low-resolution, calibrated at 1920 x 1080"
    })
    void aBadCameraMovesNothingAndRecoversUnaided(String fault, String cause) throws Exception {
        world.inject(fault);
        try {
            await().atMost(Duration.ofMinutes(1)).until(() -> agent.call("peek").failed());
            Taps.assertRefusedWithoutMotion(installation, "tap", Map.of("bbox", MIDDLE.edges()), cause);
        } finally {
            world.clear(fault);
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> !agent.call("peek").failed());
        }
    }

    @Test
    void theCommandLineIsAClientToo() throws Exception {
        Command peek = installation.run("call", "peek");
        assertThat(peek.awaitExit()).isZero();
        assertThat(peek.output()).startsWith("id [kind]");

        assertThat(installation.run("call", "tap", "{}").awaitExit()).isOne();
        assertThat(installation.run("status").awaitExit()).isZero();
    }

    @Test
    void endingTheCommandStopsItsCallBeforeTheNextTouch() throws Exception {
        agent.call("home_screen");
        // The command's caller may still hold another test's view, and would be refused.
        installation.run("call", "peek").outputOnExit(0);
        int before = world.truth().touches().size();
        String tap = "{\"tool_name\": \"tap\", \"arg\": [0.45, 0.58, 0.55, 0.62]}";
        try (Command call = installation.run("call", "sequence", "{\"actions\": %s}".formatted(nCopies(5, tap)))) {
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> world.truth().touches().size() > before);
        }

        // This waits for its turn, so the call is over. The stroke that was under way may have landed.
        agent.call("peek").orFail();
        assertThat(world.truth().touches()).hasSizeLessThanOrEqualTo(before + 2);
    }

    @Test
    void aSecondDemoOnTheSamePortIsRefused() throws Exception {
        Command second = installation.run("demo", "--seed", "9");

        assertThat(second.awaitExit()).isOne();
        assertThat(second.output()).contains("port " + installation.port()).doesNotContain("Exception");
    }

    @Test
    @Order(Order.DEFAULT + 1)
    void stoppingLeavesNoProcessAndTheNextStartReusesEverything() throws Exception {
        assertThat(installation.run("stop").awaitExit()).isZero();
        List<ProcessHandle> services = demo.descendants();
        demo.close();
        assertThat(services).hasSize(5).noneMatch(ProcessHandle::isAlive);

        startDemo();

        assertThat(demo.output()).doesNotContain("Building", "Calibrated:");
        try (Agent returning = installation.connect()) {
            assertThat(returning.call("tap", MIDDLE).text()).contains("has restarted", "Nothing was touched");
        }
        assertThat(world.truth().touches()).isEmpty();
        Taps.assertOneLands(installation);
    }
}
