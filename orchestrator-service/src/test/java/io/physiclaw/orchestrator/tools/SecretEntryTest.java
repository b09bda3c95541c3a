package io.physiclaw.orchestrator.tools;

import static io.physiclaw.orchestrator.phone.Views.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.physiclaw.common.Problem;
import io.physiclaw.common.storage.OwnerSecret;
import io.physiclaw.orchestrator.fake.FakeScreen;
import io.physiclaw.orchestrator.fake.RigTestBase;
import io.physiclaw.orchestrator.phone.Views;
import io.physiclaw.orchestrator.touch.TouchGate;
import io.physiclaw.orchestrator.touch.TouchPurpose;
import io.physiclaw.proto.vision.Legend;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SecretEntryTest extends RigTestBase {
    private static final String KEYS = "123456789 0 ";
    private static final FakeScreen ASKING = FakeScreen.of(
                    Views.withKeypad(Views.of(at(0.5, 0.3, "Enter payment PIN")), KEYS))
            .with(KEYS.chars()
                    .mapToObj(key -> Legend.newBuilder()
                            .setLabel(Character.toString(key))
                            .build())
                    .toList());

    private final List<TouchPurpose> admitted = new ArrayList<>();

    @BeforeEach
    void askForThePin() {
        pin().set("1970");
        rig.show(ASKING);
        rig.gate = (touch, screen) -> admitted.add(touch.purpose());
    }

    @Test
    void eachDigitPassesTheGateWithoutParkingAndUnseenByViewers() {
        List<Throwable> viewers = new ArrayList<>();
        rig.arm.onLanding = () -> {
            if (rig.arm.landings.size() == 4) {
                assertThat(rig.arm.parkings).isZero();
                rig.arm.screen = FakeScreen.of(at(0.5, 0.3, "Wrong PIN"));
            }
        };
        rig.gate = (touch, screen) -> {
            admitted.add(touch.purpose());
            viewers.add(catchThrowable(rig.rig.hardware().feed()::nextForViewer));
        };

        rig.call("enter_payment_pin", Map.of());

        assertThat(rig.arm.landings).hasSize(4);
        assertThat(admitted).hasSize(4).hasOnlyElementsOfType(TouchPurpose.Secret.class);
        assertThat(viewers).allSatisfy(refusal -> assertThat(refusal).hasMessageContaining("withheld"));
    }

    @Test
    void noDigitFollowsOnceTheKeypadHasGone() {
        rig.arm.onLanding = () -> rig.arm.screen = FakeScreen.of(at(0.5, 0.8, "Pay now"));

        assertThat(rig.call("enter_payment_pin", Map.of()).failure()).contains(Problem.Kind.SCREEN_CHANGED);
        assertThat(rig.arm.landings).hasSize(1);
    }

    @Test
    void aRefusedEntryDoesNotCountAsAFailedAttempt() {
        rig.gate = TouchGate.OPEN;

        for (int call = 0; call < 3; call++) {
            assertThat(rig.call("enter_payment_pin", Map.of()).report())
                    .contains("only for a payment that the owner has approved");
        }
        assertThat(rig.arm.landings).isEmpty();
    }

    private OwnerSecret pin() {
        return new OwnerSecret(OwnerSecret.Kind.PAYMENT_PIN, state);
    }
}
