package io.physiclaw.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.io.Closer;
import com.google.common.net.HostAndPort;
import com.google.common.net.InetAddresses;
import io.physiclaw.common.link.Credential;
import io.physiclaw.common.link.Credential.Link;
import io.physiclaw.common.link.JoinTicket;
import io.physiclaw.common.link.RunningAgent;
import io.physiclaw.common.link.RunningServer;
import io.physiclaw.common.settings.Home;
import io.physiclaw.mocks.MockProvider;
import io.physiclaw.mocks.Vendor;
import io.physiclaw.simulator.SimulatorOptions;
import io.physiclaw.simulator.phone.Platform;
import io.physiclaw.testkit.Command;
import io.physiclaw.testkit.Installation;
import io.physiclaw.testkit.Network;
import io.physiclaw.testkit.Network.Machine;
import io.physiclaw.testkit.SavedCalibrations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** The arm, vision and the server on three machines, joined as docs/deployment.md says. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ThreeMachinesCheck {
    private static final int SIMULATOR_PORT = 8050;
    private static final int ARM_PORT = 8051;
    private static final int VISION_PORT = 8052;
    private static final String ARM_STATUS = "/physiclaw.arm.Arm/GetStatus";
    private static final String WRONG = "a-wrong-token-of-24-char";
    private static final byte[] EMPTY_MESSAGE = new byte[5];

    private final Closer parts = Closer.create();
    private MockProvider model;
    private Machine pi;
    private Machine gpuBox;
    private Machine server;
    private int boardPort;
    private Command sharing;
    private String armTicket;

    @BeforeAll
    void joinThreeMachines() throws Exception {
        Network network = parts.register(new Network());
        pi = network.addMachine();
        gpuBox = network.addMachine();
        server = network.addMachine();
        model = new MockProvider(
                Vendor.ANTHROPIC, ProvidersCheck::switchAlarm, InetAddresses.forString(network.ownAddress()));
        parts.register(model::close);
        server.installation().withModel(model).set("bridge.host", "0.0.0.0");
        SavedCalibrations.copyInto(home(server), SimulatorOptions.of(1, Platform.ANDROID_BUTTONS));

        Command vision = keep(gpuBox.physiclaw("share", "vision"));
        plugRigIntoPi();
        sharing = keep(pi.physiclaw("share", "arm"));
        armTicket = ticket(pi, "arm");
        vision.awaitLine("Sharing");
        join(ticket(gpuBox, "vision")).outputOnExit(0);
        sharing.awaitLine("Sharing");
        join(armTicket).outputOnExit(0);
        keep(server.physiclaw("server", "--host", "0.0.0.0")).awaitLine("Ready:");
        server.physiclaw("sessions").outputOnExit(0);
    }

    @AfterAll
    void stop() throws IOException {
        parts.close();
    }

    @Test
    void aTaskCompletes() throws Exception {
        boolean wasOn = alarmIsOn();

        String output = server.physiclaw("run", "Switch the 07:15 alarm").outputOnExit(0);

        assertThat(alarmIsOn()).as(output).isNotEqualTo(wasOn);
        assertThat(model.rejections()).isEmpty();
    }

    /** The other tests try each of these. The simulator's two stand for cables. */
    @Test
    void noOtherPortIsOpen() throws Exception {
        assertThat(pi.listeningPorts()).containsExactlyInAnyOrder(ARM_PORT, SIMULATOR_PORT, boardPort);
        assertThat(gpuBox.listeningPorts()).containsExactly(VISION_PORT);
        assertThat(server.listeningPorts())
                .containsExactlyInAnyOrder(
                        mcpPort(), mcpPort() + 1, orchestrator().getPort(), agent().getPort());
    }

    @Test
    void eachGrpcPortAdmitsItsOwnTokenAlone() throws Exception {
        admitsOnly(token(pi, Link.ARM), "https://" + at(pi, ARM_PORT) + ARM_STATUS);
        admitsOnly(
                token(gpuBox, Link.VISION),
                "https://" + at(gpuBox, VISION_PORT) + "/physiclaw.vision.Vision/GetStatus");
        admitsOnly(token(server, Link.OWNER), "http://" + orchestrator() + "/physiclaw.orchestrator.Setup/GetStatus");
        admitsOnly(token(server, Link.TOOLS), "http://" + orchestrator() + "/physiclaw.tools.Tools/ListTools");
        admitsOnly(token(server, Link.AGENT), "http://" + agent() + "/physiclaw.agent.Agent/GetStatus");
    }

    @Test
    void aSharedServiceSpeaksNothingButTls() throws Exception {
        assertThat(grpc("http://" + at(pi, ARM_PORT) + ARM_STATUS, token(pi, Link.ARM), EMPTY_MESSAGE)
                        .awaitExit())
                .isNotZero();
    }

    @Test
    void joiningNeedsTheRightCertificateAndTheRightToken() throws Exception {
        JoinTicket ticket = JoinTicket.parse(armTicket);
        String visionInstead = armTicket.replace(at(pi, ARM_PORT), at(gpuBox, VISION_PORT));

        assertThat(join(visionInstead).outputOnExit(1)).contains("nothing was sent to it");
        assertThat(join(armTicket.replace(ticket.token().reveal(), WRONG)).outputOnExit(1))
                .contains("refuses the ticket's token");
        assertThat(JoinTicket.saved(ticket.service(), home(server)).map(JoinTicket::reveal))
                .contains(armTicket);
        assertThat(sharing.output()).doesNotContain(ticket.token().reveal());
    }

    @Test
    void mcpRefusesStrangersAndOtherSites() throws Exception {
        String mcp = "http://" + at(server, mcpPort()) + "/mcp";
        String right = "Authorization: Bearer " + token(server, Link.MCP);

        assertThat(status(mcp, right)).isNotIn(0, 401, 403, 421);
        assertThat(status(mcp)).isEqualTo(401);
        assertThat(status(mcp, "Authorization: Bearer " + token(server, Link.BRIDGE)))
                .isEqualTo(401);
        assertThat(status(mcp, right, "Host: elsewhere.example")).isEqualTo(421);
        assertThat(status(mcp, right, "Origin: http://elsewhere.example")).isEqualTo(403);
    }

    @Test
    void theConsoleAndTheMetricsRefuseStrangers() throws Exception {
        String root = "http://" + at(server, mcpPort());

        assertThat(status(root + "/")).isEqualTo(401);
        assertThat(status(root + "/metrics")).isEqualTo(401);
    }

    @Test
    void onlyAPairedPhoneGetsThePage() throws Exception {
        String page = "http://" + at(server, mcpPort() + 1) + "/bridge";

        assertThat(status(page + "?key=" + token(server, Link.BRIDGE))).isEqualTo(200);
        assertThat(status(page)).isEqualTo(403);
        assertThat(status(page + "?key=" + token(server, Link.MCP))).isEqualTo(403);
    }

    @Test
    void eachServiceSaysThatItIsAlive() throws Exception {
        for (String service : List.of(
                "https://" + at(pi, ARM_PORT),
                "https://" + at(gpuBox, VISION_PORT),
                "http://" + at(server, mcpPort()),
                "http://" + agent())) {
            assertThat(curl(server, service + "/health").outputOnExit(0)).isEqualTo("{\"status\":\"UP\"}");
        }
    }

    private void plugRigIntoPi() throws Exception {
        Command simulator = keep(pi.run(
                "java",
                "-jar",
                Installation.ROOT.resolve("simulator/target/simulator.jar").toString(),
                "--phone=android-buttons",
                "--state=" + home(server)));
        String[] words = simulator.awaitLine("Simulating").split(".* arm.port | and camera.source ", -1);
        pi.installation().set("arm.port", words[1]);
        pi.installation().set("camera.source", words[2]);
        boardPort = Integer.parseInt(words[1].replaceAll(".*:", ""));
    }

    private boolean alarmIsOn() throws Exception {
        String truth =
                curl(pi, "http://127.0.0.1:%d/truth".formatted(SIMULATOR_PORT)).outputOnExit(0);
        return new ObjectMapper().readTree(truth).at("/apps/clock/alarms/1/on").asBoolean();
    }

    private void admitsOnly(String token, String method) throws Exception {
        assertThat(grpc(method, token, EMPTY_MESSAGE).outputOnExit(0))
                .as(method)
                .contains("grpc-status: 0");
        var others = new ArrayList<>(List.of("", WRONG, token(server, Link.OWNER), token(server, Link.TOOLS)));
        others.remove(token);
        for (String other : others) {
            // With no body, since curl can hang if it is refused while it still sends one.
            assertThat(grpc(method, other, new byte[0]).outputOnExit(0))
                    .as(method)
                    .contains("grpc-status: 16");
        }
    }

    /** Prints the answer's headers and trailers. */
    private Command grpc(String method, String token, byte[] body) throws IOException {
        return curl(
                server,
                "--http2-prior-knowledge",
                "--dump-header",
                "-",
                "--output",
                "/dev/null",
                "--header",
                "Content-Type: application/grpc",
                "--header",
                token.isEmpty() ? "Authorization:" : "Authorization: Bearer " + token,
                "--data-binary",
                "@" + Files.write(home(server).resolve("request"), body),
                method);
    }

    /** As another machine on the network gets it. */
    private int status(String url, String... headers) throws Exception {
        var arguments = new ArrayList<>(List.of("--output", "/dev/null", "--write-out", "%{http_code}", url));
        Stream.of(headers).forEach(header -> arguments.addAll(List.of("--header", header)));
        return Integer.parseInt(curl(gpuBox, arguments.toArray(String[]::new)).outputOnExit(0));
    }

    private static Command curl(Machine from, String... arguments) throws IOException {
        return from.run(Stream.concat(
                        Stream.of("curl", "-sS", "--insecure", "--noproxy", "*", "--max-time", "30"),
                        Stream.of(arguments))
                .toArray(String[]::new));
    }

    private static String ticket(Machine machine, String service) throws Exception {
        return machine.physiclaw("share", service, "--ticket", "--address", machine.address())
                .outputOnExit(0);
    }

    private Command join(String ticket) throws IOException {
        Command join = server.physiclaw("join");
        join.type(ticket);
        return join;
    }

    private Command keep(Command command) {
        parts.register(command::close);
        return command;
    }

    private int mcpPort() {
        return server.installation().port();
    }

    private HostAndPort orchestrator() {
        return HostAndPort.fromString(RunningServer.note(new Home(home(server), home(server)), mcpPort())
                .read()
                .orElseThrow()
                .grpcAddress());
    }

    private HostAndPort agent() {
        return HostAndPort.fromString(RunningAgent.note(new Home(home(server), home(server)), mcpPort())
                .read()
                .orElseThrow()
                .address());
    }

    private static String token(Machine machine, Link link) throws IOException {
        return Files.readString(Credential.file(link, home(machine)));
    }

    private static String at(Machine machine, int port) {
        return machine.address() + ":" + port;
    }

    private static Path home(Machine machine) {
        return machine.installation().home();
    }
}
