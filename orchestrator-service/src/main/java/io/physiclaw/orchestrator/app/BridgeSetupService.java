package io.physiclaw.orchestrator.app;

import com.google.protobuf.Empty;
import io.grpc.stub.StreamObserver;
import io.physiclaw.orchestrator.bridge.Bridge;
import io.physiclaw.orchestrator.bridge.BridgeAddress;
import io.physiclaw.orchestrator.calibration.CalibrationStore;
import io.physiclaw.orchestrator.setup.BridgeSetup;
import io.physiclaw.orchestrator.tools.ToolRegistry;
import io.physiclaw.proto.bridge.Addresses;
import io.physiclaw.proto.bridge.BridgeSetupGrpc;
import io.physiclaw.proto.bridge.BridgeState;
import io.physiclaw.proto.bridge.RouteChoice;
import io.physiclaw.proto.orchestrator.Navigation;
import io.quarkus.grpc.GrpcService;
import io.smallrye.common.annotation.Blocking;
import java.util.function.UnaryOperator;

/** Sets up and tests the phone's bridge, by gRPC. */
@GrpcService
@Blocking
public class BridgeSetupService extends BridgeSetupGrpc.BridgeSetupImplBase {
    private final Bridge bridge;
    private final BridgeAddress bridgeAddress;
    private final CalibrationStore calibrations;
    private final GrpcAnswers answers;
    private final BridgeSetup setup;

    BridgeSetupService(
            ToolRegistry tools,
            Bridge bridge,
            BridgeAddress bridgeAddress,
            CalibrationStore calibrations,
            GrpcAnswers answers) {
        this.bridge = bridge;
        this.bridgeAddress = bridgeAddress;
        this.calibrations = calibrations;
        this.answers = answers;
        setup = new BridgeSetup(tools.phone(), bridge, tools.launcher());
    }

    @Override
    public void getBridge(Empty request, StreamObserver<BridgeState> response) {
        answers.send(response, () -> {
            Addresses lasting = addresses(bridgeAddress::lasting);
            Addresses numeric = addresses(bridgeAddress::of);
            BridgeState.Builder state = BridgeState.newBuilder()
                    .setLasting(lasting)
                    .addAllProven(bridge.proven().routes())
                    .setMayHaveShortcuts(
                            calibrations.find().isEmpty() || calibrations.navigation() == Navigation.IOS_GESTURES);
            return (numeric.equals(lasting) ? state : state.setNumeric(numeric)).build();
        });
    }

    @Override
    public void locateButton(Empty request, StreamObserver<Empty> response) {
        run(response, setup::locateButton);
    }

    @Override
    public void forgetButton(Empty request, StreamObserver<Empty> response) {
        run(response, setup::forgetButton);
    }

    @Override
    public void prove(RouteChoice choice, StreamObserver<Empty> response) {
        run(response, () -> setup.prove(choice.getRoute()));
    }

    @Override
    public void forget(RouteChoice choice, StreamObserver<Empty> response) {
        run(response, () -> setup.forget(choice.getRoute()));
    }

    private void run(StreamObserver<Empty> response, Runnable work) {
        answers.send(response, () -> {
            work.run();
            return Empty.getDefaultInstance();
        });
    }

    private static Addresses addresses(UnaryOperator<String> of) {
        return Addresses.newBuilder()
                .setPage(of.apply(BridgeAddress.PAGE))
                .setScreenshot(of.apply(BridgeAddress.SCREENSHOT))
                .setClipboard(of.apply(BridgeAddress.CLIPBOARD))
                .build();
    }
}
