package io.physiclaw.cli.setup;

import io.physiclaw.cli.doctor.HostCheck;
import io.physiclaw.cli.rig.Part;
import io.physiclaw.cli.terminal.Terminal;
import io.physiclaw.common.Problem;
import io.physiclaw.common.settings.Home;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a self-test found, fit to publish. It is made from no setting or file, and names no address or path. */
public final class SelfTestReport {
    private static final Pattern ADDRESS_OR_PATH = Pattern.compile("\\w+://\\S*[^\\s.,]|(?<![\\w)])/\\S*[^\\s.,]");

    private final String version;
    private final Home home;
    private final Terminal terminal;
    private final List<Part> parts = new ArrayList<>();

    public SelfTestReport(String version, Home home, Terminal terminal) {
        this.version = version;
        this.home = home;
        this.terminal = terminal;
    }

    /** The terminal is told everything. */
    public void add(Part part) {
        parts.add(part);
        terminal.say(line(part));
    }

    public boolean passed() {
        return parts.stream().allMatch(Part::ready);
    }

    public void write(Path file) {
        String heading = HostCheck.describe("%s self-test %s".formatted(version, passed() ? "passed" : "FAILED"));
        Stream<String> rows = parts.stream().map(SelfTestReport::line).map(this::withoutPlaces);
        try {
            Files.write(file, Stream.concat(Stream.of(heading), rows).toList());
        } catch (IOException e) {
            throw new Problem("Cannot write the report to %s (%s). Choose another --report.".formatted(file, e), e);
        }
    }

    private static String line(Part part) {
        return "%-12s %-7s %s"
                .formatted(
                        part.name(),
                        part.ready() ? "ok" : "FAILED",
                        part.detail().replaceAll("[\\p{Cc}\\s]+", " "));
    }

    /** The folders go first, since their names may hold spaces. */
    private String withoutPlaces(String text) {
        String plain = text.replace(home.state().toString(), "/state")
                .replace(home.root().toString(), "/home")
                .replace(System.getProperty("user.home") + "/", "/user/");
        return ADDRESS_OR_PATH.matcher(plain).replaceAll("(hidden)");
    }
}
