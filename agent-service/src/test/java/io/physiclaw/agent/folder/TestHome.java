package io.physiclaw.agent.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.physiclaw.agent.tool.LocalTool;
import io.physiclaw.common.settings.Home;
import io.physiclaw.common.storage.AtomicFiles;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneId;
import java.util.List;

/** A home folder, and a clock in the owner's zone that a test moves. */
public final class TestHome {
    public final Home home;
    private Instant now = Instant.parse("2027-03-01T05:00:00Z");

    public TestHome(Path root) {
        home = new Home(root, root);
    }

    public Home demo() {
        return new Home(home.root(), home.root().resolve("demo"));
    }

    public Path path(String name) {
        return home.root().resolve(name);
    }

    public Path write(String name, String text) {
        AtomicFiles.write(path(name), text.getBytes(UTF_8));
        return path(name);
    }

    /** It starts at 06:00 on Monday 1 March 2027. */
    public Clock clock() {
        return clock("Europe/Berlin");
    }

    public Clock clock(String zone) {
        InstantSource source = () -> now;
        return source.withZone(ZoneId.of(zone));
    }

    public void pass(Duration time) {
        now = now.plus(time);
    }

    /** Calls a tool as a model does, with names and values in turn. */
    public static String call(List<LocalTool> tools, String name, Object... arguments) {
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        for (int index = 0; index < arguments.length; index += 2) {
            json.putPOJO((String) arguments[index], arguments[index + 1]);
        }
        return tools.stream()
                .filter(tool -> tool.name().equals(name))
                .findFirst()
                .orElseThrow()
                .call(json.toString());
    }
}
