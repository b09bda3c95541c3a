package io.physiclaw.cli;

import io.physiclaw.cli.process.Invocation;
import io.physiclaw.cli.terminal.Terminal;
import java.io.BufferedReader;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Map;

/** What a command did when run in this process. */
record Outcome(int status, String out, String err) {
    /** @param home also where the services are installed */
    static Outcome of(Path home, String input, String... arguments) {
        var out = new StringWriter();
        var err = new StringWriter();
        var terminal = new Terminal(
                new BufferedReader(new StringReader(input)), new PrintWriter(out), new PrintWriter(err), false);
        int status = Physiclaw.run(new Invocation(environment(home), home, terminal), arguments);
        return new Outcome(status, out.toString(), err.toString());
    }

    static Map<String, String> environment(Path home) {
        return Map.of("PHYSICLAW_HOME", home.toString(), "PHYSICLAW_BRIDGE_HOST", "localhost");
    }
}
