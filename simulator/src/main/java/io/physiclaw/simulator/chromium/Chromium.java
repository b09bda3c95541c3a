package io.physiclaw.simulator.chromium;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Splitter;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import io.physiclaw.common.Problem;
import io.physiclaw.common.link.Loopback;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** A headless Chromium with a profile of its own, whose tabs are the simulated phone's page area. */
public final class Chromium implements AutoCloseable {
    /** They keep it to this machine. Apps that others wrote ask for fonts and pictures on the internet. */
    public static final List<String> OFFLINE_FLAGS = List.of(
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--disable-quic",
            "--disable-gpu",
            "--no-proxy-server",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE " + Loopback.HOST);

    private static final List<String> FLAGS = List.of(
            "--headless",
            "--remote-debugging-pipe",
            "--no-first-run",
            "--no-startup-window",
            "--disable-extensions",
            "--disable-dev-shm-usage",
            "--disable-background-timer-throttling",
            "--hide-scrollbars",
            "--mute-audio",
            "--password-store=basic",
            // A screencast ignores the emulated pixel ratio, and would be too coarse for the camera.
            "--force-device-scale-factor=2");

    /** Its pipes are descriptors 3 and 4, which Java cannot hand over. Unlike a port, they end with this process. */
    private static final List<String> WITH_PIPES = List.of("sh", "-c", "exec \"$0\" \"$@\" 3<&0 4>&1 </dev/null >&2");

    private final Path profile;
    private final Process process;
    private final DevTools devTools;

    /** Waits for the browser to start. */
    public Chromium() {
        List<String> command = new ArrayList<>(WITH_PIPES);
        command.add(executable().toString());
        command.addAll(OFFLINE_FLAGS);
        command.addAll(FLAGS);
        if (System.getProperty("user.name").equals("root")) {
            // It does not start as root otherwise.
            command.add("--no-sandbox");
        }
        try {
            profile = Files.createTempDirectory("physiclaw-chromium");
            command.add("--user-data-dir=" + profile);
            process = new ProcessBuilder(command)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            throw new Problem("Chromium did not start: " + e.getMessage(), e);
        }
        devTools = new DevTools(process.getInputStream(), process.getOutputStream());
        try {
            devTools.ask("", "Browser.getVersion", Map.of());
        } catch (Problem problem) {
            close();
            throw problem;
        }
    }

    public static Path executable() {
        return Splitter.on(File.pathSeparator)
                .splitToStream(System.getenv().getOrDefault("PATH", ""))
                .map(folder -> Path.of(folder, "chromium"))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(() -> new Problem("There is no chromium on PATH. Install it."));
    }

    /** It shares no cookies or storage with any other. */
    public ChromiumWebView newTab() {
        String context = devTools.ask("", "Target.createBrowserContext", Map.of())
                .path("browserContextId")
                .asText();
        JsonNode target =
                devTools.ask("", "Target.createTarget", Map.of("url", "about:blank", "browserContextId", context));
        JsonNode session =
                devTools.ask("", "Target.attachToTarget", Map.of("targetId", target.path("targetId"), "flatten", true));
        return new ChromiumWebView(devTools, context, session.path("sessionId").asText());
    }

    @Override
    public void close() {
        devTools.send("", "Browser.close", Map.of());
        try {
            if (!process.waitFor(10, TimeUnit.SECONDS)) {
                process.destroyForcibly().waitFor();
            }
            MoreFiles.deleteRecursively(profile, RecursiveDeleteOption.ALLOW_INSECURE);
        } catch (InterruptedException e) {
            process.destroyForcibly();
            Thread.currentThread().interrupt();
        } catch (IOException e) {
            System.getLogger(Chromium.class.getName()).log(System.Logger.Level.WARNING, "Could not delete " + profile);
        }
    }
}
