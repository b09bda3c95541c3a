package io.physiclaw.arm.camera;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.arm.camera.Freshness.Fault;
import org.junit.jupiter.api.Test;

class FreshnessTest {
    private final Freshness freshness = new Freshness(0);

    @Test
    void onlyAFrameThatDiffersFromTheOneBeforeIsNew() {
        freshness.opened(0);

        assertThat(freshness.isNew(7, 100)).isFalse();
        assertThat(freshness.isNew(8, 200)).isTrue();
        assertThat(freshness.isNew(8, 300)).isFalse();
        assertThat(freshness.isNew(7, 400)).isTrue();
    }

    @Test
    void aCameraThatStopsIsSilentEvenIfItStutteredFirst() {
        freshness.opened(0);
        freshness.isNew(1, 100);
        freshness.isNew(2, 200);
        freshness.isNew(2, 300);

        assertThat(freshness.fault(3199)).isEmpty();
        assertThat(freshness.fault(3200)).contains(Fault.SILENT);
    }

    @Test
    void aCameraThatRepeatsItselfIsFrozen() {
        freshness.opened(0);
        for (int nowMs = 0; nowMs < 3000; nowMs += 1000) {
            freshness.isNew(1, nowMs);
        }

        assertThat(freshness.fault(3000)).contains(Fault.FROZEN);
    }

    @Test
    void openingMayBeSlowButNotEndless() {
        assertThat(freshness.fault(29_999)).isEmpty();
        assertThat(freshness.fault(30_000)).contains(Fault.STUCK);
    }
}
