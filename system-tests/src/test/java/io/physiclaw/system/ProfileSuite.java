package io.physiclaw.system;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.common.Problem;
import io.physiclaw.simulator.SimulatorOptions;
import io.physiclaw.simulator.phone.Platform;
import io.physiclaw.testkit.Agent;
import io.physiclaw.testkit.Box;
import io.physiclaw.testkit.Result;
import io.physiclaw.testkit.Station;
import io.physiclaw.testkit.World;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every tool that depends on a phone's habits. Each kind of phone runs it. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class ProfileSuite {
    private static final String PASSCODE = "907714";

    private final Platform phone;
    private Station station;
    private String page;
    World world;
    Agent agent;

    ProfileSuite(Platform phone) {
        this.phone = phone;
    }

    @BeforeAll
    void start() throws Exception {
        station = Station.calibrated(SimulatorOptions.of(1, phone));
        page = station.setUpBridge(phone);
        world = station.world();
        agent = station.installation().connect();
    }

    @AfterAll
    void stop() throws Exception {
        agent.close();
        station.close();
    }

    @BeforeEach
    void goHome() {
        station.simulator().hands().goHome();
        agent.call("peek");
    }

    @AfterEach
    void theRigCameToNoHarm() throws Exception {
        Taps.assertNoHarm(world);
    }

    void openThePhonePage() {
        station.simulator().hands().openPage(page);
        agent.call("peek");
    }

    Result during(String fault, Callable<Result> call) throws Exception {
        world.inject(fault);
        try {
            return call.call();
        } finally {
            world.clear(fault);
        }
    }

    private Result unlockFromDark() {
        station.simulator().hands().lock();
        return agent.call("unlock_phone");
    }

    @Test
    void aDarkPhoneIsUnlockedAndAnOpenOneLeftAlone() throws Exception {
        station.simulator().hands().setPasscode(PASSCODE);
        station.installation().storeSecret("passcode", PASSCODE);

        var watched = new CompletableFuture<String>();
        station.simulator().onLine(line -> {
            if (line.startsWith("M3") && station.simulator().truth().screen().equals("lock/keypad")) {
                watched.completeAsync(this::cameraInConsole);
            }
        });

        Result result = unlockFromDark().orFail();

        station.simulator().onLine(line -> {});
        assertThat(watched.get(1, TimeUnit.MINUTES)).contains("withheld");
        assertThat(cameraInConsole()).contains("JFIF");
        assertThat(world.truth().screen()).isEqualTo("home");
        assertThat(result.text()).startsWith("Passcode entered").doesNotContain(PASSCODE);
        int touches = world.truth().touches().size();
        assertThat(agent.call("unlock_phone").text()).startsWith("The phone is already open");
        assertThat(world.truth().touches()).hasSize(touches);
        if (phone == Platform.ANDROID) {
            aWrongPasscodeIsTriedTwiceAndThenNoMore();
        }
    }

    private String cameraInConsole() {
        var camera = URI.create(
                "http://127.0.0.1:%d/camera".formatted(station.installation().port()));
        return HttpClient.newHttpClient()
                .sendAsync(HttpRequest.newBuilder(camera).build(), HttpResponse.BodyHandlers.ofString())
                .join()
                .body();
    }

    /** On the phone that shows each digit as it is entered. */
    private void aWrongPasscodeIsTriedTwiceAndThenNoMore() throws Exception {
        station.installation().storeSecret("passcode", "2581");

        List<Result> results = List.of(unlockFromDark(), unlockFromDark(), unlockFromDark());

        assertThat(results)
                .allMatch(Result::failed)
                .allMatch(result -> result.blocks().size() == 1);
        assertThat(results.get(2).text()).contains("failed twice", "physiclaw setup passcode");
        assertThat(world.truth().apps().at("/lock/wrong_attempts").asInt()).isEqualTo(2);
    }

    @Test
    void anAppOnTheSecondPageIsOpenedAndQuit() throws Exception {
        agent.call("tap", Map.of("text", "Clock")).orFail();
        agent.call("open_app", Map.of("name", "Notes")).orFail();
        assertThat(world.truth().screen()).isEqualTo("notes");

        agent.call("force_quit").orFail();

        assertThat(world.truth().screen()).isEqualTo("home");
        assertThat(world.truth().apps().at("/switcher/quits").toString()).isEqualTo("[\"Notes\"]");
        assertThat(agent.call("force_quit").text()).contains("no app to quit");
        assertThat(world.truth().apps().at("/switcher/running").toString()).contains("Clock");
    }

    @Test
    void eachGestureIsTakenForWhatItIs() throws Exception {
        Box messages = agent.call("peek").boxOf("Messages");
        Result list = agent.call("tap", messages).orFail();
        Result thread = agent.call("tap", list.boxOf("Family")).orFail();

        Result menu = agent.call(
                        "sequence",
                        Map.of(
                                "actions",
                                List.of(
                                        Map.of(
                                                "tool_name",
                                                "double_tap",
                                                "arg",
                                                thread.boxOf("milk").edges()),
                                        Map.of(
                                                "tool_name",
                                                "long_press",
                                                "arg",
                                                thread.boxOf("dinner").edges()))))
                .orFail();
        agent.call("tap", menu.boxOf("Copy")).orFail();
        assertThat(world.truth()
                        .apps()
                        .at("/messages/threads/0/messages/2/liked")
                        .asBoolean())
                .isTrue();
        assertThat(world.truth().apps().at("/clipboard/text").asText()).contains("dinner");

        agent.call("go_back").orFail();
        assertThat(world.truth().screen()).isEqualTo("messages");
        agent.call("home_screen").orFail();
        agent.call("swipe", Map.of("bbox", Box.around(0.9, 0.6).edges(), "direction", "left", "size", "xl"))
                .orFail();
        assertThat(agent.call("wait_for", Map.of("text", "Notes")).failed()).isFalse();
        assertThat(world.truth().apps().at("/home/page").asInt()).isEqualTo(2);
    }

    @Test
    void aListIsScrolledToARow() throws Exception {
        agent.call("peek");
        agent.call("tap", Map.of("text", "Settings")).orFail();

        agent.call("scroll_to", Map.of("text", "Privacy")).orFail();
        agent.call("tap", Map.of("text", "Privacy")).orFail();

        assertThat(world.truth().screen()).isEqualTo("settings/Privacy");
    }

    @Test
    void textArrivesIntactByTheKeysOrByPasting() throws Exception {
        world.inject("paste-prompt");
        agent.call("tap", agent.call("tap", Map.of("text", "Messages")).orFail().boxOf("Family"))
                .orFail();

        Result typed = agent.call("type_text", Map.of("field", "Message", "text", "Hi "));
        Result chinese = agent.call("type_text", Map.of("text", "黄焖鸡米饭"));
        Result hebrew = agent.call("type_text", Map.of("text", "שלום 👍"));

        assertThat(world.truth().apps().at("/messages/threads/0/draft").asText())
                .as("%s%n%s%n%s", typed.text(), chinese.text(), hebrew.text())
                .isEqualTo("Hi 黄焖鸡米饭שלום 👍");
        assertThat(agent.call("tap", Map.of("text", "Family")).text())
                .as("a blinking cursor")
                .contains("no visible change");
        assertThat(typed.text()).startsWith("Typed 3 characters | field: matches");
        assertThat(chinese.text()).startsWith("Pasted 5 characters | field: matches");
        assertThat(hebrew.text()).startsWith("Pasted 6 characters | field: not read back");
    }

    @ParameterizedTest
    @CsvSource({"popup, A dialog", "screen-locked, unlock_phone"})
    void whatInterruptsPastingIsNotTakenForThePaste(String fault, String reason) throws Exception {
        agent.call("tap", agent.call("tap", Map.of("text", "Messages")).orFail().boxOf("Family"))
                .orFail();
        station.simulator().hands().clearText();
        agent.call("peek");

        var pasting = CompletableFuture.supplyAsync(
                () -> agent.call("type_text", Map.of("field", "Message", "text", "黄焖鸡米饭")));
        while (!world.truth().screen().endsWith("/menu") && !pasting.isDone()) {
            Thread.sleep(50);
        }
        Result result = during(fault, pasting::join);

        assertThat(result.text()).contains(reason, "nothing was pasted").doesNotContain("Pasted");
        assertThat(result.failure()).contains(Problem.Kind.SCREEN_CHANGED);
        assertThat(world.truth().apps().at("/messages/threads/0/draft").asText())
                .isEmpty();
    }

    @Test
    void theClipboardIsFilledAndAScreenshotSaysWhereItCameFrom() throws Exception {
        agent.call("tap", Map.of("text", "Clock")).orFail();

        agent.call("send_to_clipboard", Map.of("text", "two\nlines")).orFail();
        Result screenshot = agent.call("screenshot").orFail();

        assertThat(world.truth().apps().at("/clipboard/text").asText()).isEqualTo("two\nlines");
        assertThat(world.truth().screen()).isEqualTo("clock");
        assertThat(screenshot.text()).contains("Alarms", "07:15");
        assertThat(screenshot.text().contains("camera's view"))
                .as(screenshot.text())
                .isEqualTo(phone != Platform.IOS);
        if (phone == Platform.IOS) {
            world.inject("screenshot-stale");
            agent.call("home_screen").orFail();
            assertThat(agent.call("screenshot").text())
                    .contains("camera's view", "discarded", "Settings")
                    .doesNotContain("Alarms");
            world.clear("screenshot-stale");
        }
    }
}
