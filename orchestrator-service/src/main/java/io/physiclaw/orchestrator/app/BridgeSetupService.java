package io.physiclaw.orchestrator.app;

import com.google.common.base.Enums;
import com.google.common.collect.Iterables;
import com.google.protobuf.Empty;
import io.grpc.stub.StreamObserver;
import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.bridge.Bridge;
import io.physiclaw.orchestrator.bridge.BridgeAddress;
import io.physiclaw.orchestrator.bridge.PhoneRoute;
import io.physiclaw.orchestrator.calibration.CalibrationStore;
import io.physiclaw.orchestrator.phone.Navigation;
import io.physiclaw.orchestrator.setup.BridgeSetup;
import io.physiclaw.orchestrator.tools.ToolRegistry;
import io.physiclaw.proto.bridge.Addresses;
import io.physiclaw.proto.bridge.BridgeSetupGrpc;
import io.physiclaw.proto.bridge.BridgeState;
import io.physiclaw.proto.bridge.Route;
import io.physiclaw.proto.bridge.RouteChoice;
import io.quarkus.grpc.GrpcService;
import io.smallrye.common.annotation.Blocking;
import java.util.Optional;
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
                    .addAllProven(Iterables.transform(bridge.proven().routes(), route -> Route.valueOf(route.name())))
                    .setMayHaveShortcuts(
                            calibrations.find().isEmpty() || calibrations.navigation() == Navigation.IOS_GESTURES);
            return (numeric.equals(lasting) ? state : state.setNumeric(numeric)).build();
        });
    }

    @Override
    public void locateButton(Empty request, StreamObserver<Empty> response) {
        answers.confirm(response, setup::locateButton);
    }

    @Override
    public void forgetButton(Empty request, StreamObserver<Empty> response) {
        answers.confirm(response, setup::forgetButton);
    }

    @Override
    public void prove(RouteChoice choice, StreamObserver<Empty> response) {
        answers.confirm(
                response,
                () -> setup.prove(routeOf(choice).orElseThrow(() -> new Problem("This server knows no such route."))));
    }

    @Override
    public void forget(RouteChoice choice, StreamObserver<Empty> response) {
        answers.confirm(response, () -> routeOf(choice).ifPresent(setup::forget));
    }

    private static Optional<PhoneRoute> routeOf(RouteChoice choice) {
        return Enums.getIfPresent(PhoneRoute.class, choice.getRoute().name()).toJavaUtil();
    }

    private static Addresses addresses(UnaryOperator<String> of) {
        return Addresses.newBuilder()
                .setPage(of.apply(BridgeAddress.PAGE))
                .setScreenshot(of.apply(BridgeAddress.SCREENSHOT))
                .setClipboard(of.apply(BridgeAddress.CLIPBOARD))
                .build();
    }
}
