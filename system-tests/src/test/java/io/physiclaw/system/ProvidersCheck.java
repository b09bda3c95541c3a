package io.physiclaw.system;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.mocks.Call;
import io.physiclaw.mocks.Fault;
import io.physiclaw.mocks.MockProvider;
import io.physiclaw.mocks.Move;
import io.physiclaw.mocks.Seen;
import io.physiclaw.mocks.Vendor;
import io.physiclaw.simulator.SimulatorOptions;
import io.physiclaw.simulator.phone.Platform;
import io.physiclaw.testkit.Station;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each provider's strict mock switches an alarm on the simulated rig, going by the listings that reach it. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@Tag("slow")
class ProvidersCheck {
    private Station station;

    @BeforeAll
    void start() throws Exception {
        station = Station.calibrated(SimulatorOptions.of(1, Platform.ANDROID_BUTTONS));
    }

    @AfterAll
    void stop() throws Exception {
        station.close();
    }

    @ParameterizedTest
    @EnumSource
    void doesATaskWithPicturesThroughAnOverload(Vendor vendor) throws Exception {
        boolean wasOn = alarmIsOn();
        try (var model = new MockProvider(vendor, ProvidersCheck::switchAlarm)) {
            station.installation().chooseModel(model);
            if (vendor != Vendor.CLAUDE_CODE) {
                model.failNext(Fault.OVERLOAD);
            }

            String output =
                    station.installation().run("run", "Switch the 07:15 alarm").outputOnExit(0);

            assertThat(alarmIsOn()).as(output).isNotEqualTo(wasOn);
            assertThat(model.rejections()).isEmpty();
            assertThat(model.seen()).filteredOn(seen -> seen.pictures() > 0).hasSizeGreaterThan(1);
        }
    }

    static Move switchAlarm(Seen seen) {
        if (seen.calls().stream().filter(call -> call.name().equals("tap")).count() == 2) {
            return Move.noting("Switched", Call.endSession("DONE", "Switched"));
        }
        return seen.row("07:15")
                .filter(row -> seen.row("Alarms").isPresent())
                .map(Seen.Row::bbox)
                .map(time -> Call.of("tap", Map.of("bbox", List.of(0.85, time.get(1), 0.92, time.get(3) + 0.02))))
                .or(() -> seen.row("Clock").map(Seen.Row::tap))
                .map(tap -> Move.noting("One step nearer", tap))
                .orElse(Move.noting("Looking", Call.of("peek")));
    }

    private boolean alarmIsOn() throws Exception {
        return station.world().truth().apps().at("/clock/alarms/1/on").asBoolean();
    }
}
