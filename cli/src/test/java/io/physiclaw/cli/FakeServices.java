package io.physiclaw.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import com.google.protobuf.Empty;
import com.sun.net.httpserver.HttpServer;
import io.grpc.Status;
import io.grpc.stub.StreamObserver;
import io.physiclaw.cli.process.ServiceKind;
import io.physiclaw.common.Supervision;
import io.physiclaw.common.link.Credential;
import io.physiclaw.common.settings.Settings;
import io.physiclaw.proto.vision.Box;
import io.physiclaw.proto.vision.Element;
import io.physiclaw.proto.vision.Picture;
import io.physiclaw.proto.vision.PictureReading;
import io.physiclaw.proto.vision.VisionGrpc;
import io.physiclaw.proto.vision.VisionStatus;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Stand-ins for the services, run as real processes. They note what happens in the file {@code events} of the home
 * folder, and fail where it holds a file such as {@code ARM.fails}.
 */
public final class FakeServices {
    private FakeServices() {}

    static void install(Path folder) throws IOException {
        var manifest = new Manifest();
        Attributes attributes = manifest.getMainAttributes();
        attributes.put(Attributes.Name.MANIFEST_VERSION, "1.0");
        attributes.put(Attributes.Name.MAIN_CLASS, FakeServices.class.getName());
        attributes.put(
                Attributes.Name.CLASS_PATH,
                Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                        .map(entry -> Path.of(entry).toUri().toString())
                        .collect(Collectors.joining(" ")));
        for (ServiceKind service : ServiceKind.values()) {
            Files.createDirectories(service.jar(folder).getParent());
            new JarOutputStream(Files.newOutputStream(service.jar(folder)), manifest).close();
        }
    }

    public static void main(String[] arguments) throws Exception {
        if (List.of(arguments).contains("fetch-models")) {
            note(String.join(" ", arguments));
            System.out.println("Fetching the models");
            System.exit(Files.exists(home().resolve("fetch.fails")) ? 1 : 0);
        }
        ServiceKind role = Stream.of(ServiceKind.values())
                .filter(service ->
                        Path.of(System.getProperty("java.class.path")).endsWith(service.jar(Path.of(""))))
                .findFirst()
                .orElseThrow();
        if (Files.exists(home().resolve(role.name() + ".fails"))) {
            note("fail " + role.name());
            System.err.println("Something is wrong with this service.");
            System.exit(1);
        }
        Runtime.getRuntime().addShutdownHook(new Thread(() -> note("stop " + role.name())));
        Supervision.exitWithParent();
        note("start " + role.name());
        switch (role) {
            case AGENT -> {}
            case ARM -> arm();
            case VISION -> vision();
            case ORCHESTRATOR -> orchestrator();
            case SIMULATOR -> simulator(List.of(arguments));
        }
        Thread.currentThread().join();
    }

    private static void arm() throws IOException {
        Settings settings = Settings.load();
        note("hardware " + settings.arm().port().orElse("") + " "
                + settings.camera().source().orElse(""));
        System.out.println("12:00:00 INFO  All is well");
        System.out.println("12:00:01 WARN  The belt squeaks");
        listen(settings.arm().address().getPort()).start();
    }

    private static void vision() throws IOException {
        Settings settings = Settings.load();
        note("vision state " + settings.home().state());
        FakeSetup.serve(
                settings.vision().address().getPort(),
                Credential.of(Credential.Link.VISION, settings.home().state()),
                new Reader());
    }

    private static void orchestrator() throws IOException {
        Settings settings = Settings.load();
        note("bridge " + settings.bridge().host() + " "
                + settings.bridge().publicHost().orElse(""));
        Path calibration = settings.home().state().resolve("calibration");
        var setup = new FakeSetup(event -> {
            note(event);
            append(calibration, event);
        });
        setup.calibrated = () -> Files.exists(calibration);
        setup.serve(settings.home(), settings.server().port());
    }

    private static void simulator(List<String> arguments) throws IOException {
        note(String.join(" ", arguments));
        HttpServer server = listen(Integer.parseInt(arguments.get(arguments.indexOf("--port") + 1)));
        server.createContext("/", exchange -> {
            if (exchange.getRequestMethod().equals("POST")) {
                note((exchange.getRequestURI() + " "
                                + new String(exchange.getRequestBody().readAllBytes(), UTF_8))
                        .strip());
            }
            byte[] rig = "{\"arm_port\": \"/fake/board\", \"camera_source\": \"/fake/camera\"}".getBytes(UTF_8);
            exchange.sendResponseHeaders(200, rig.length);
            exchange.getResponseBody().write(rig);
            exchange.close();
        });
        server.start();
    }

    static HttpServer listen(int port) throws IOException {
        return HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
    }

    private static Path home() {
        return Path.of(System.getenv("PHYSICLAW_HOME"));
    }

    private static void note(String event) {
        append(home().resolve("events"), event);
    }

    private static void append(Path file, String line) {
        try {
            Files.writeString(file, line + "\n", CREATE, APPEND);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Reads a text file as one label. The duration counts the reads. */
    private static final class Reader extends VisionGrpc.VisionImplBase {
        private final AtomicInteger reads = new AtomicInteger();

        @Override
        public void getStatus(Empty request, StreamObserver<VisionStatus> observer) {
            FakeSetup.reply(observer, VisionStatus.newBuilder().setReady(true).build());
        }

        @Override
        public void readPicture(Picture picture, StreamObserver<PictureReading> observer) {
            if (picture.getFile().isEmpty()) {
                observer.onError(Status.INVALID_ARGUMENT
                        .withDescription("This is not a picture.")
                        .asException());
                return;
            }
            var element = Element.newBuilder()
                    .setKind(Element.Kind.TEXT)
                    .setLabel(picture.getFile().toStringUtf8())
                    .setBox(Box.newBuilder().setTop(0.123456).setRight(0.5).setBottom(1))
                    .setConfidence(0.9);
            FakeSetup.reply(
                    observer,
                    PictureReading.newBuilder()
                            .addElements(element)
                            .setDurationMs(reads.incrementAndGet())
                            .build());
        }
    }
}
