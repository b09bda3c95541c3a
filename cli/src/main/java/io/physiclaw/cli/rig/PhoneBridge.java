package io.physiclaw.cli.rig;

import com.google.protobuf.Empty;
import io.physiclaw.proto.bridge.BridgeSetupGrpc;
import io.physiclaw.proto.bridge.BridgeSetupGrpc.BridgeSetupBlockingStub;
import io.physiclaw.proto.bridge.BridgeState;
import io.physiclaw.proto.bridge.Route;
import io.physiclaw.proto.bridge.RouteChoice;
import java.time.Duration;
import java.util.function.Function;

/** The owner's link to the bridge's set-up. */
public record PhoneBridge(RigClient rig) {
    private static final Empty EMPTY = Empty.getDefaultInstance();
    private static final Duration TIMEOUT = Duration.ofSeconds(90);

    public BridgeState state() {
        return call(bridge -> bridge.getBridge(EMPTY));
    }

    public void locateButton() {
        call(bridge -> bridge.locateButton(EMPTY));
    }

    public void forgetButton() {
        call(bridge -> bridge.forgetButton(EMPTY));
    }

    public void prove(Route route) {
        call(bridge -> bridge.prove(choice(route)));
    }

    public void forget(Route route) {
        call(bridge -> bridge.forget(choice(route)));
    }

    private <T> T call(Function<BridgeSetupBlockingStub, T> request) {
        return rig.call(setup -> request.apply(
                BridgeSetupGrpc.newBlockingStub(setup.getChannel()).withDeadlineAfter(TIMEOUT)));
    }

    private static RouteChoice choice(Route route) {
        return RouteChoice.newBuilder().setRoute(route).build();
    }
}
