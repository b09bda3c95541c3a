package io.physiclaw.orchestrator.app;

import com.google.common.net.HostAndPort;
import com.google.common.net.InetAddresses;
import com.google.protobuf.Empty;
import io.grpc.stub.StreamObserver;
import io.physiclaw.common.Problem;
import io.physiclaw.common.link.Credential;
import io.physiclaw.common.link.Loopback;
import io.physiclaw.common.settings.Settings;
import io.physiclaw.orchestrator.bridge.BridgeAddress;
import io.physiclaw.proto.access.AccessGrpc;
import io.physiclaw.proto.access.Invitation;
import io.physiclaw.proto.access.InvitationCode;
import io.physiclaw.proto.access.Pass;
import io.physiclaw.proto.access.PassState;
import io.quarkus.grpc.GrpcService;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.common.annotation.NonBlocking;
import java.time.Clock;
import java.util.Optional;

/** Signs browsers in to the console, by gRPC. */
@GrpcService
@Blocking
public class AccessService extends AccessGrpc.AccessImplBase {
    private final Settings.Server server;
    private final BridgeAddress bridge;
    private final SignIns signIns;
    private final GrpcAnswers answers;

    AccessService(Settings settings, BridgeAddress bridge, GrpcAnswers answers) {
        server = settings.server();
        this.bridge = bridge;
        signIns = new SignIns(
                settings.home().state(),
                Credential.of(Credential.Link.OWNER, settings.home().state()),
                Clock.systemUTC());
        this.answers = answers;
    }

    @Override
    public void invite(Empty request, StreamObserver<Invitation> response) {
        answers.send(response, () -> {
            String code = signIns.invite();
            boolean everywhere = InetAddresses.isInetAddress(server.host())
                    && InetAddresses.forString(server.host()).isAnyLocalAddress();
            return Invitation.newBuilder()
                    .setLocalUrl(link(everywhere ? Loopback.HOST : server.host(), code))
                    .setLanUrl(
                            everywhere ? lanHost().map(host -> link(host, code)).orElse("") : "")
                    .setLastsS((int) SignIns.INVITATION_LASTS.toSeconds())
                    .build();
        });
    }

    @Override
    public void signIn(InvitationCode invitation, StreamObserver<Pass> response) {
        answers.send(
                response,
                () -> Pass.newBuilder()
                        .setToken(signIns.signIn(invitation.getCode()))
                        .setLastsS((int) SignIns.PASS_LASTS.toSeconds())
                        .build());
    }

    @Override
    @NonBlocking
    public void check(Pass pass, StreamObserver<PassState> response) {
        answers.sendUrgently(
                response,
                () -> PassState.newBuilder()
                        .setValid(signIns.admits(pass.getToken()))
                        .build());
    }

    @Override
    public void signOut(Pass pass, StreamObserver<Empty> response) {
        answers.confirm(response, () -> signIns.signOut(pass.getToken()));
    }

    @Override
    public void signOutAll(Empty request, StreamObserver<Empty> response) {
        answers.confirm(response, signIns::signOutAll);
    }

    private String link(String host, String code) {
        return "http://%s/sign-in?code=%s".formatted(HostAndPort.fromParts(host, server.port()), code);
    }

    private Optional<String> lanHost() {
        try {
            return Optional.of(bridge.host()).filter(host -> !Loopback.includes(host));
        } catch (Problem onNoLan) {
            return Optional.empty();
        }
    }
}
