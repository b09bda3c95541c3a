package io.physiclaw.benchmarks.campaign;

import io.physiclaw.simulator.mechanics.Traces;
import io.physiclaw.simulator.mechanics.Traces.Stretch;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Calls for gestures, and keeps what each call did apart from the others. */
final class Client {
    private final RigUnderTest rig;
    private final App app;
    private App.Change showing;
    private TestScreen lastSeen;
    private Traces earlier;

    Client(RigUnderTest rig) {
        this.rig = rig;
        app = new App(rig);
        showing = app.takeChanges().get(0);
        lastSeen = showing.to();
        earlier = rig.traces();
    }

    /** Returns once the answer has come and {@code afterwards} has run, so that a late touch counts too. */
    Attempt attempt(GestureRequest request, List<ActiveFault> faults, Runnable afterwards) {
        app.openOnStrike(request.opens());
        long calledMs = rig.nowMs();
        Optional<RigUnderTest.Answer> said = rig.call(request.tool(), request.arguments());
        var call = new Stretch(calledMs, rig.nowMs());
        afterwards.run();
        List<App.Change> changes = app.takeChanges();
        var attempt = new Attempt(request, said, call, newTraces(), rig.screen(), lastSeen, showing, changes, faults);
        showing = changes.stream().reduce(showing, (older, newer) -> newer);
        noteView(said);
        return attempt;
    }

    /** As a model would before it starts, or after its owner has been at the rig. */
    void peek() {
        noteView(rig.call("peek", Map.of()));
    }

    private void noteView(Optional<RigUnderTest.Answer> said) {
        lastSeen = said.flatMap(RigUnderTest.Answer::saw).orElse(lastSeen);
    }

    private Traces newTraces() {
        Traces all = rig.traces();
        var fresh = new Traces(
                since(earlier.touches(), all.touches()),
                since(earlier.mishaps(), all.mishaps()),
                since(earlier.pulses(), all.pulses()),
                all.coilOn(),
                since(earlier.hits(), all.hits()),
                all.shiftsAtMs());
        earlier = all;
        return fresh;
    }

    private static <T> List<T> since(List<T> earlier, List<T> all) {
        return all.subList(earlier.size(), all.size());
    }
}
