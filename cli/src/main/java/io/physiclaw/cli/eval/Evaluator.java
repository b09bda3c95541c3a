package io.physiclaw.cli.eval;

import io.physiclaw.cli.demo.SimulatedRigSpec;
import io.physiclaw.cli.install.InstallLayout;
import io.physiclaw.cli.process.Invocation;
import io.physiclaw.common.Problem;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.ServiceLoader;

/** What {@code physiclaw eval} runs. The module {@code eval} implements it, and no other command loads that jar. */
public interface Evaluator {
    /** @param tasks their names, or none for the default ones */
    record Request(SimulatedRigSpec rig, List<String> tasks, boolean scripted, boolean miniWob) {}

    /** Returns whether every task was done. */
    boolean run(Request request, Invocation invocation);

    static Evaluator load(Path install) {
        var layout = new InstallLayout(install);
        Path jar = layout.jar("eval", "eval.jar");
        layout.require(jar);
        try {
            var loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, Evaluator.class.getClassLoader());
            return ServiceLoader.load(Evaluator.class, loader)
                    .findFirst()
                    .orElseThrow(() -> new Problem("%s is damaged. Build or unpack it again.".formatted(jar)));
        } catch (MalformedURLException e) {
            throw new IllegalArgumentException(e);
        }
    }
}
