package io.physiclaw.system;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.physiclaw.mocks.Call;
import io.physiclaw.mocks.MockProvider;
import io.physiclaw.mocks.Move;
import io.physiclaw.mocks.Seen;
import io.physiclaw.mocks.Vendor;
import io.physiclaw.simulator.SimulatorOptions;
import io.physiclaw.simulator.phone.Platform;
import io.physiclaw.testkit.Installation;
import io.physiclaw.testkit.Station;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Jobs run twice on the rig, by a model that goes on from whatever step it is told was the last. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class RoutinesCheck {
    private static final Pattern REPLAYED = Pattern.compile("(?m)^\\d+\\. \\w+ \\{");

    private final MockProvider model = new MockProvider(Vendor.GOOGLE, this::nextMove);
    private volatile List<Call> steps = List.of();
    private volatile boolean ended;
    private Station station;
    private int jobs;

    @BeforeAll
    void start() throws Exception {
        station = Station.calibrated(
                SimulatorOptions.of(1, Platform.ANDROID_BUTTONS), new Installation().withModel(model));
    }

    @AfterAll
    void stop() throws Exception {
        station.close();
        model.close();
    }

    @Test
    void aTapIsReplayedUntilItsScreenHasChanged() throws Exception {
        String job = add("Messages", "Family");
        run(job);
        // Reading the thread may have changed the list.
        run(job);
        assertThat(run(job)).isOne();

        station.simulator().hands().message("Family", "We meet on Friday instead");

        assertThat(run(job)).isEqualTo(steps.size());
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource({
        "Settings, Bluetooth",
        "Settings, Backup",
        "Settings, Display",
        "Rides, Airport",
        "Shop, Cart (0)",
        "Clock, ''",
        "Notes, ''",
        "Feed, ''",
        "Contacts, ''",
        "Music, ''"
    })
    void theSecondRunNeedsOneModelCall(String app, String row) throws Exception {
        String job = add(app, row);

        assertThat(run(job)).isEqualTo(steps.size() + 1);
        assertThat(run(job)).isOne();
    }

    private String add(String app, String row) throws Exception {
        Call open = Call.of("open_app", Map.of("name", app));
        steps = row.isEmpty()
                ? List.of(open)
                : List.of(open, Call.of("scroll_to", Map.of("text", row)), Call.of("tap", Map.of("text", row)));
        String job = "job-" + ++jobs;
        station.installation()
                .run("jobs", "add", job, "0 3 29 2 *", "Show %s in %s".formatted(row, app))
                .outputOnExit(0);
        return job;
    }

    /** Returns how often the model was called. */
    private int run(String job) throws Exception {
        int before = model.seen().size();
        ended = false;
        station.simulator().hands().goHome();
        station.installation().run("jobs", "run", job).outputOnExit(0);
        await().atMost(3, MINUTES)
                .until(() -> ended && station.world().truth().screen().equals("home"));
        return model.seen().size() - before;
    }

    private Move nextMove(Seen seen) {
        int made = (int) (REPLAYED.matcher(seen.text()).results().count()
                + seen.calls().stream()
                        .filter(call -> !call.name().equals("note"))
                        .count());
        ended = made >= steps.size();
        return Move.noting("Next", ended ? Call.endSession("DONE", "Shown") : steps.get(made));
    }
}
