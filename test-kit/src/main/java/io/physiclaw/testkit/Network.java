package io.physiclaw.testkit;

import com.google.common.io.Closer;
import com.google.errorprone.annotations.FormatMethod;
import java.io.Closeable;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;

/** A switch and machines on it, made of network namespaces. It needs root and iproute2. */
public final class Network implements Closeable {
    private final Closer parts = Closer.create();
    private final int number = ThreadLocalRandom.current().nextInt(256);
    private final String bridge = "physiclaw" + number;
    private int hosts = 1;

    /** With a home folder of its own, in which {@code physiclaw} runs. */
    public record Machine(String namespace, String address, Installation installation) {
        public Command run(String... command) throws IOException {
            return new Command(new ProcessBuilder(Stream.concat(entering(namespace).stream(), Stream.of(command))
                    .toList()));
        }

        public Command physiclaw(String... arguments) throws IOException {
            return installation.runUnder(entering(namespace), arguments);
        }

        public List<Integer> listeningPorts() throws IOException, InterruptedException {
            return run("ss", "-Hltn")
                    .outputOnExit(0)
                    .lines()
                    .map(line -> Integer.valueOf(line.replaceAll(".*:(\\d+)\\s.*", "$1")))
                    .toList();
        }
    }

    public Network() throws IOException {
        ip("link add %s up type bridge", bridge);
        parts.register(() -> ip("link delete %s", bridge));
        ip("address add %s/24 dev %s", ownAddress(), bridge);
    }

    /** Of the test's own process. */
    public String ownAddress() {
        return address(1);
    }

    public Machine addMachine() throws IOException {
        String name = bridge + "-" + ++hosts;
        ip("netns add %s", name);
        parts.register(() -> ip("netns delete %s", name));
        ip("link add %s up master %s type veth peer name eth0 netns %s", name, bridge, name);
        ip("-n %s address add %s/24 dev eth0", name, address(hosts));
        ip("-n %s link set eth0 up", name);
        ip("-n %s link set lo up", name);
        var installation = new Installation();
        parts.register(installation::close);
        return new Machine(name, address(hosts), installation);
    }

    @Override
    public void close() throws IOException {
        parts.close();
    }

    /** In the block that is set aside for tests of networks, so it hides no real host. */
    private String address(int host) {
        return "198.18.%d.%d".formatted(number, host);
    }

    private static List<String> entering(String namespace) {
        return List.of("ip", "netns", "exec", namespace);
    }

    @FormatMethod
    private static void ip(String form, Object... values) throws IOException {
        String command = "ip " + String.format(form, values);
        Process process =
                new ProcessBuilder(command.split(" ")).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.onExit().join().exitValue() != 0) {
            throw new IOException("`%s` failed, as it does for any user but root: %s".formatted(command, output));
        }
    }
}
