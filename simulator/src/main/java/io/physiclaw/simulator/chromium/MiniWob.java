package io.physiclaw.simulator.chromium;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import com.google.common.primitives.Bytes;
import io.physiclaw.common.Problem;
import io.physiclaw.common.storage.AtomicFiles;
import io.physiclaw.common.storage.Pip;
import io.physiclaw.simulator.control.Route;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/**
 * Serves the tasks of MiniWoB++ from its wheel on PyPI, and keeps what their own judges say. A task is at {@code
 * /miniwob/miniwob/NAME.html?seed=N}, as wide as the phone and without its time limit.
 */
public final class MiniWob {
    private static final String REQUIREMENT = "miniwob==1.1.0";
    private static final String WHEEL = "miniwob-1.1.0-py3-none-any.whl";
    private static final String SHA_256 = "297006e84219d56ad037e843527ed773a4a82509dc43b6031ec4a3ad3e3e61d9";
    private static final String PAGES_IN_WHEEL = "miniwob/html/";

    private static final Pattern TASK_PAGE = Pattern.compile("miniwob/([\\w-]+)\\.html");

    /** @param reward from -1 to 1, once it has ended */
    private record Episode(boolean started, Optional<Double> reward) {}

    private record Judgement(String task, double reward) {}

    private final Map<String, byte[]> files = new LinkedHashMap<>();
    private final Map<String, Episode> episodes = new ConcurrentSkipListMap<>();

    /** @param cache keeps the wheel, which pip fetches the first time */
    public MiniWob(Path cache) {
        try (var wheel = new ZipInputStream(new ByteArrayInputStream(wheelIn(cache)))) {
            for (ZipEntry entry = wheel.getNextEntry(); entry != null; entry = wheel.getNextEntry()) {
                if (entry.getName().startsWith(PAGES_IN_WHEEL) && !entry.isDirectory()) {
                    files.put(entry.getName().substring(PAGES_IN_WHEEL.length()), wheel.readAllBytes());
                }
            }
        } catch (IOException e) {
            throw new Problem(
                    "Could not get %s (%s). Put %s in %s.".formatted(REQUIREMENT, e.getMessage(), WHEEL, cache), e);
        }
        files.merge("core/core.js", ChromiumWebView.script("miniwob-host.js").getBytes(UTF_8), Bytes::concat);
        files.keySet().stream()
                .map(TASK_PAGE::matcher)
                .filter(Matcher::matches)
                .forEach(page -> episodes.put(page.group(1), new Episode(false, Optional.empty())));
    }

    /** Only a task's first verdict counts, so that reloading its page gains nothing. */
    public Map<String, Route> routes() {
        Map<String, Route> routes = new LinkedHashMap<>();
        routes.put("GET /miniwob/episodes", call -> call.answer(episodes));
        routes.put(
                "POST /miniwob/started",
                call -> episodes.computeIfPresent(call.text(), (task, was) -> new Episode(true, was.reward)));
        routes.put("POST /miniwob/ended", call -> {
            Judgement judgement = call.json(Judgement.class, "{\"task\": \"click-test\", \"reward\": 1}");
            episodes.computeIfPresent(
                    judgement.task,
                    (task, was) -> new Episode(true, was.reward.or(() -> Optional.of(judgement.reward))));
        });
        files.forEach((path, content) ->
                routes.put("GET /miniwob/" + path, call -> call.answerWithFile(typeOf(path), content)));
        return routes;
    }

    private static String typeOf(String path) {
        return Objects.requireNonNullElse(URLConnection.guessContentTypeFromName(path), "application/octet-stream");
    }

    private static byte[] wheelIn(Path cache) throws IOException {
        Path file = cache.resolve(WHEEL);
        boolean kept = Files.exists(file);
        byte[] wheel = kept ? Files.readAllBytes(file) : new Pip().withWheel(REQUIREMENT, WHEEL, Files::readAllBytes);
        if (!Hashing.sha256().hashBytes(wheel).toString().equals(SHA_256)) {
            throw new IOException("it has the wrong checksum");
        }
        if (!kept) {
            AtomicFiles.write(file, wheel);
        }
        return wheel;
    }
}
