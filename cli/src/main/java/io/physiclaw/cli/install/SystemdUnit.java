package io.physiclaw.cli.install;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import io.physiclaw.common.Problem;
import io.physiclaw.common.settings.Home;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A system unit that runs the server as the user who asked for it, so that their commands find it. */
public final class SystemdUnit {
    private SystemdUnit() {}

    public static String text(Path launcher, String user, Map<String, String> environment) {
        if (CharMatcher.anyOf("\"'\\").matchesAnyOf(launcher.toString())) {
            throw new Problem(
                    "systemd cannot run %s, whose path has a quote or a backslash. Move it.".formatted(launcher));
        }
        // Anyone can read a unit, so no variable that could hold a key is carried over.
        Home home = Home.from(environment);
        var variables = new TreeMap<>(Map.of(Home.ROOT_VARIABLE, home.root().toString()));
        if (!home.state().equals(home.root())) {
            variables.put(Home.STATE_VARIABLE, home.state().toString());
        }
        Stream.of("JAVA_HOME", "PATH", Home.CONFIG_VARIABLE)
                .filter(environment::containsKey)
                .forEach(name -> variables.put(name, environment.get(name)));
        return """
                [Unit]
                Description=PhysiClaw
                Wants=network-online.target
                After=network-online.target

                [Service]
                User=%s
                %s
                ExecStart=%s server
                Restart=on-failure
                RestartSec=10
                # Only the command is signalled. It stops the services in order, so that the arm can park.
                KillMode=mixed
                TimeoutStopSec=60
                SuccessExitStatus=143
                NoNewPrivileges=yes
                ProtectSystem=full

                [Install]
                WantedBy=multi-user.target""".formatted(
                        user,
                        variables.entrySet().stream()
                                .map(variable -> "Environment=" + quoted(variable.getKey() + "=" + variable.getValue()))
                                .collect(joining("\n")),
                        quoted(launcher.toString()));
    }

    private static String quoted(String text) {
        return '"'
                + text.replace("\\", "\\\\")
                        .replace("\"", "\\\"")
                        .replace("\n", "\\n")
                        .replace("%", "%%")
                + '"';
    }
}
