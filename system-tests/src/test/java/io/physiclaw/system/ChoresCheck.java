package io.physiclaw.system;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.common.Problem;
import io.physiclaw.simulator.Hands;
import io.physiclaw.simulator.phone.Platform;
import io.physiclaw.testkit.Agent;
import io.physiclaw.testkit.Result;
import io.physiclaw.testkit.Station;
import io.physiclaw.testkit.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The tools of several steps, on phones that cannot paste. */
@Tag("slow")
@ParameterizedClass
@EnumSource(names = {"IOS", "ANDROID"})
@SuppressWarnings("NullAway.Init") // JUnit fills the fields for each phone.
class ChoresCheck {
    private static final int MOST_CALLS = 8;
    private static final Pattern NEXT_PART = Pattern.compile("skip: (\\d+)\\.");

    private static Station station;
    private static World world;
    private static Hands hands;
    private static Agent agent;

    @Parameter
    Platform phone;

    @BeforeParameterizedClassInvocation
    static void start(Platform phone) throws Exception {
        station = Station.calibrated(Station.rigOf(1, phone));
        world = station.world();
        hands = station.simulator().hands();
        agent = station.installation().connect();
    }

    @AfterParameterizedClassInvocation
    static void stop() throws Exception {
        agent.close();
        station.close();
    }

    @BeforeEach
    void goHome() {
        hands.goHome();
        hands.resetApps();
        agent.call("peek");
    }

    @AfterEach
    void theRigCameToNoHarm() throws Exception {
        Taps.assertNoHarm(world);
    }

    @Test
    void appsAreFoundInAFolderInTheDockAndUnderACutCaptionAndThenGoneToStraight() throws Exception {
        for (String app : List.of("Notes", "Compass", "Chats", "Neighbourhood Market")) {
            open(app);
            assertThat(world.truth().screen()).isEqualToIgnoringCase(app);
        }
        goHome();
        int touches = touches();

        open("Neighbourhood Market");
        assertThat(world.truth().screen()).isEqualTo("neighbourhood market");
        open("Chats");
        assertThat(world.truth().screen()).isEqualTo("chats");

        assertThat(touches() - touches).as("a page, a tap, Home and a tap").isEqualTo(4);
        assertThat(toTheEnd("open_app", Map.of("name", "Signal")).get(0).text()).contains("was not opened");
        assertThat(world.truth().screen()).doesNotContain("search/");
    }

    @Test
    void homeEndsOnAPageFromAFoldersAppAndFromHome() throws Exception {
        agent.call("tap", Map.of("text", "Utilities")).orFail();
        agent.call("tap", Map.of("text", "Compass")).orFail();

        for (int times = 0; times < 2; times++) {
            agent.call("home_screen").orFail();
            assertThat(world.truth().screen()).isEqualTo("home");
        }
    }

    @Test
    void aNoteIsReplacedByALongTextAndItsAppQuitWithTheKeyboardUp() throws Exception {
        hands.write("Notes", "Lunch on Monday\nBring the blue folder and both sets of keys");
        String text = "it’s lunch on tuesday at the little place behind the station";

        type(Map.of("element", rowOf(open("Notes"), "Lunch"), "text", text, "replace", true));

        assertThat(world.truth().apps().at("/notes/text").asText()).isEqualTo(text.replace('’', '\''));
        agent.call("force_quit").orFail();
        assertThat(world.truth().screen()).isEqualTo("home");
        assertThat(world.truth().apps().at("/switcher/quits").toString()).contains("Notes");
    }

    @Test
    void moreNotificationsThanFitAreListedAndLeftAsTheyWere() throws Exception {
        open("Clock");
        IntStream.range(0, 9).forEach(n -> hands.message("Chats", "Sender " + n, "Parcel 10%d is ready".formatted(n)));
        agent.call("wait_for", Map.of("text", "is ready", "state", "gone")).orFail();
        var before = world.truth().apps();

        Result result = agent.call("notifications").orFail();

        IntStream.range(0, 9).forEach(n -> assertThat(result.text()).containsOnlyOnce("10%d is".formatted(n)));
        assertThat(world.truth().screen()).isEqualTo("clock");
        assertThat(world.truth().apps()).isEqualTo(before);
    }

    @Test
    void aThreadIsScrolledAboveItsKeyboardAndPastABannerWithTheWords() throws Exception {
        IntStream.rangeClosed(1, 16).forEach(n -> hands.message("Family", "Stop number " + (100 + n)));
        open("Messages");
        agent.call("wait_for", Map.of("text", "now", "state", "gone"));
        agent.call("tap", Map.of("text", "Family")).orFail();
        agent.call("tap", Map.of("text", "Message")).orFail();
        hands.message("Mail", "Depot", "Stop number 101");

        Result result = agent.call("scroll_to", Map.of("text", "number 101", "towards", "up"));

        assertThat(result.text()).startsWith("Found").doesNotContain("after 0 swipes");
        assertThat(world.truth().apps().at("/messages/threads/0/draft").asText())
                .isEmpty();
    }

    @Test
    void allOfSettingsIsReadWithEachRowOnce() throws Exception {
        open("Settings");

        List<String> lines = toTheEnd("read_list", Map.of()).stream()
                .flatMap(part -> part.orFail().text().lines())
                .filter(line -> line.startsWith("- "))
                .toList();

        assertThat(lines).doesNotHaveDuplicates().hasSizeGreaterThan(25);
        assertThat(String.join("\n", lines)).containsSubsequence("Airplane Mode", "Privacy");
    }

    @ParameterizedTest
    @CsvSource({
        "open_app, name, Rides, popup, A dialog",
        "scroll_to, text, Nowhere, screen-locked, unlock_phone",
        "force_quit, picture, false, popup, A dialog"
    })
    void anInterruptionAfterTheFirstGestureStopsTheRest(
            String tool, String argument, String value, String fault, String reason) throws Exception {
        open("Settings");
        int before = touches();

        var call = CompletableFuture.supplyAsync(() -> agent.call(tool, Map.of(argument, value)));
        while (touches() == before && !call.isDone()) {
            Thread.sleep(50);
        }
        world.inject(fault);
        Result result = call.join();
        world.clear(fault);

        assertThat(result.text()).contains("Stopped after gesture 1.", reason);
        assertThat(result.failure()).contains(Problem.Kind.SCREEN_CHANGED);
        assertThat(touches()).isEqualTo(before + 1);
    }

    private static Result open(String app) {
        List<Result> calls = toTheEnd("open_app", Map.of("name", app));
        return calls.get(calls.size() - 1).orFail();
    }

    /** Calls again for as long as the result says to. */
    private static List<Result> toTheEnd(String tool, Map<String, Object> arguments) {
        List<Result> results = new ArrayList<>();
        do {
            results.add(agent.call(tool, arguments));
        } while (results.size() < MOST_CALLS
                && results.get(results.size() - 1).text().matches("(?s).*Call (read_list )?again.*"));
        return results;
    }

    private static void type(Map<String, Object> arguments) {
        Map<String, Object> next = new HashMap<>(arguments);
        Result result = agent.call("type_text", next);
        if (result.text().contains("Call again with only the text")) {
            next.keySet().retainAll(List.of("text"));
            result = agent.call("type_text", next);
        }
        for (Matcher rest = NEXT_PART.matcher(result.text()); rest.find(); rest = NEXT_PART.matcher(result.text())) {
            next.put("skip", rest.group(1));
            result = agent.call("type_text", next);
        }
        result.orFail();
    }

    private static int rowOf(Result view, String words) {
        return Integer.parseInt(view.text()
                .lines()
                .filter(line -> line.contains("[text] \"" + words))
                .findFirst()
                .orElseThrow()
                .replaceFirst(" .*", ""));
    }

    private static int touches() throws Exception {
        return world.truth().touches().size();
    }
}
