package io.physiclaw.benchmarks.campaign;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;

/** Plays an app that answers a strike with a new screen, and now and then puts one up by itself. */
final class App {
    /** @param asked by a strike */
    record Change(long atMs, TestScreen to, boolean asked) {}

    private final RigUnderTest rig;
    private final List<Change> changes = new CopyOnWriteArrayList<>();
    private CompletableFuture<Void> painting = CompletableFuture.allOf();
    private TestScreen showing = TestScreen.LIGHT;
    private boolean willOpen;

    App(RigUnderTest rig) {
        this.rig = rig;
        change(false);
        rig.onStrike(this::noteStrike);
        rig.faults().add(FaultSpec.POPUP, () -> change(false), () -> {});
    }

    synchronized void openOnStrike(boolean opens) {
        willOpen = opens;
    }

    /** Those since this was last asked. */
    synchronized List<Change> takeChanges() {
        painting.join();
        List<Change> taken = List.copyOf(changes);
        changes.clear();
        return taken;
    }

    private synchronized void noteStrike() {
        if (willOpen) {
            willOpen = false;
            change(true);
        }
    }

    private synchronized void change(boolean asked) {
        TestScreen next = showing.other();
        showing = next;
        painting = painting.thenCompose(earlier -> rig.show(next))
                .thenRun(() -> changes.add(new Change(rig.nowMs(), next, asked)));
    }
}
