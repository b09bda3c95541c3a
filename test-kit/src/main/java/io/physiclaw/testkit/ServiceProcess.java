package io.physiclaw.testkit;

import com.google.common.collect.MoreCollectors;
import com.google.common.net.HostAndPort;
import io.grpc.ManagedChannel;
import io.physiclaw.common.link.Channels;
import io.physiclaw.common.link.Credential;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One of the services that a running {@code physiclaw server} has started. Linux only. */
public record ServiceProcess(Credential.Link link, Path folder, Path state) {
    public static ServiceProcess of(Credential.Link link, Command server, Installation installation) {
        ProcessHandle process = server.descendants().stream()
                .filter(child -> child.info().commandLine().orElse("").contains(moduleOf(link)))
                .collect(MoreCollectors.onlyElement());
        return new ServiceProcess(link, Path.of("/proc", Long.toString(process.pid())), installation.home());
    }

    public static String moduleOf(Credential.Link link) {
        return (link == Credential.Link.OWNER ? "orchestrator" : link.name().toLowerCase(Locale.ROOT)) + "-service";
    }

    public ManagedChannel connect() throws IOException {
        String address = first("environ", "PHYSICLAW_%s_ADDRESS=([^\0]+)".formatted(link));
        return Channels.open(HostAndPort.fromString(address), Credential.of(link, state));
    }

    public long pid() {
        return Long.parseLong(folder.getFileName().toString());
    }

    public double residentMb() throws IOException {
        return megabytes("VmRSS");
    }

    public double peakMb() throws IOException {
        return megabytes("VmHWM");
    }

    public int threads() throws IOException {
        return Integer.parseInt(first("status", "Threads:\\s+(\\d+)"));
    }

    /** Sockets and pipes included. */
    public long openFiles() throws IOException {
        try (Stream<Path> files = Files.list(folder.resolve("fd"))) {
            return files.count();
        }
    }

    private double megabytes(String field) throws IOException {
        return Long.parseLong(first("status", field + ":\\s+(\\d+) kB")) * 1024 / 1e6;
    }

    private String first(String file, String pattern) throws IOException {
        return Pattern.compile(pattern)
                .matcher(Files.readString(folder.resolve(file), StandardCharsets.ISO_8859_1))
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
    }
}
