package io.physiclaw.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.physiclaw.common.storage.AtomicFiles;
import io.physiclaw.mocks.Call;
import io.physiclaw.mocks.MockProvider;
import io.physiclaw.mocks.Move;
import io.physiclaw.mocks.Seen;
import io.physiclaw.mocks.Vendor;
import io.physiclaw.simulator.Hands;
import io.physiclaw.simulator.SimulatorOptions;
import io.physiclaw.simulator.phone.Platform;
import io.physiclaw.testkit.AlarmSteps;
import io.physiclaw.testkit.Command;
import io.physiclaw.testkit.Installation;
import io.physiclaw.testkit.Station;
import java.io.IOException;
import java.time.Duration;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The agent on a whole rig with no client attached, woken from a dark, locked phone. */
@Tag("slow")
class UnattendedCheck {
    private static final String PASSCODE = "2580";
    private static final Duration PATIENCE = Duration.ofMinutes(4);
    private static final Pattern TASK = Pattern.compile("## Task\n.*(\\d\\d:\\d\\d)");

    private final AtomicReference<Runnable> afterFirstSwitch = new AtomicReference<>(() -> {});
    private final MockProvider model = new MockProvider(Vendor.ANTHROPIC, this::switchAlarm);

    @AfterEach
    void close() {
        model.close();
    }

    @Test
    @Timeout(value = 12, unit = MINUTES)
    void aCronJobSurvivesAKillAndThenTheOwnersMessageIsObeyed() throws Exception {
        try (var station =
                Station.calibrated(SimulatorOptions.of(1, Platform.IOS), new Installation().withModel(model))) {
            Installation installation = station.installation();
            Hands hands = station.simulator().hands();
            hands.setPasscode(PASSCODE);
            hands.lock();
            installation.storeSecret("passcode", PASSCODE);

            // Only the restarted agent reads this, which spares the first half its visits to the thread.
            afterFirstSwitch.set(() -> {
                writeConfig(installation, "[owner]\nchat_app = 'Messages'\nchat_name = 'Ana'");
                killAgent(station);
            });
            ZonedDateTime soon = ZonedDateTime.now(ZoneId.systemDefault()).plusSeconds(70);
            addJob(installation, "%d %d * * *".formatted(soon.getMinute(), soon.getHour()));
            await().atMost(PATIENCE).until(() -> station.server().output().contains("No thread has that title"));
            assertThat(alarmsOn(station)).containsExactly("07:15", "08:45");
            assertThat(model.seen()).anyMatch(seen -> seen.text().contains("was cut short"));
            assertThat(station.server().output()).containsOnlyOnce("agent-service died");

            hands.lock();
            hands.message("Book Club", "Switch on the 06:30 alarm");
            hands.message("Ana", "Switch on the 22:30 alarm");
            await().atMost(PATIENCE).until(() -> sentTo("Ana", station).size() == 2);
            assertThat(alarmsOn(station)).containsExactly("07:15", "08:45", "22:30");
            assertThat(sentTo("Ana", station)).containsExactly("On", "On");
            assertThat(model.rejections()).isEmpty();
            Taps.assertNoHarm(station.world());
        }
    }

    /** It ignores what it is told of earlier sessions, so only the guard keeps it from switching the alarm off again. */
    private Move switchAlarm(Seen seen) {
        String time =
                TASK.matcher(seen.text()).results().findFirst().orElseThrow().group(1);
        if (AlarmSteps.hasTapped(seen)) {
            afterFirstSwitch.getAndSet(() -> {}).run();
            return Move.noting("Switched", Call.endSession("DONE", "On"));
        }
        return Move.noting("Alarms are in Clock", AlarmSteps.next(seen, time));
    }

    private static void addJob(Installation installation, String cron) throws IOException, InterruptedException {
        try (Command add = installation.run("jobs", "add", "wake", cron, "Switch on the 07:15 alarm")) {
            assertThat(add.awaitExit()).as(add::output).isZero();
        }
    }

    private static void writeConfig(Installation installation, String toml) {
        AtomicFiles.write(installation.home().resolve("config.toml"), toml.getBytes(UTF_8));
    }

    private static void killAgent(Station station) {
        station.server().descendants().stream()
                .filter(process -> process.info().commandLine().orElse("").contains("agent-service"))
                .forEach(process -> {
                    process.destroyForcibly();
                    process.onExit().join();
                });
    }

    private static List<String> alarmsOn(Station station) throws IOException, InterruptedException {
        return station.world()
                .truth()
                .apps()
                .at("/clock/alarms")
                .valueStream()
                .filter(alarm -> alarm.path("on").asBoolean())
                .map(alarm -> alarm.path("time").asText())
                .toList();
    }

    private static List<String> sentTo(String name, Station station) throws IOException, InterruptedException {
        return station.world()
                .truth()
                .apps()
                .at("/messages/threads")
                .valueStream()
                .filter(thread -> thread.path("name").asText().equals(name))
                .flatMap(thread -> thread.path("messages").valueStream())
                .filter(message -> message.path("mine").asBoolean())
                .map(message -> message.path("text").asText())
                .toList();
    }
}
