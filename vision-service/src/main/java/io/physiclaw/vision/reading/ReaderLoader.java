package io.physiclaw.vision.reading;

import io.physiclaw.common.DaemonThreads;
import io.physiclaw.common.Problem;
import io.physiclaw.common.settings.InferenceDevice;
import io.physiclaw.common.settings.Settings;
import io.physiclaw.common.settings.WritingSystem;
import io.physiclaw.vision.icons.IconReader;
import io.physiclaw.vision.models.ModelFile;
import io.physiclaw.vision.models.ModelSource;
import io.physiclaw.vision.models.ModelStore;
import io.physiclaw.vision.text.TextReader;
import java.lang.System.Logger;
import java.lang.System.Logger.Level;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Gets the reader ready in the background, and keeps trying if it cannot. */
public final class ReaderLoader {
    private static final Logger LOG = System.getLogger(ReaderLoader.class.getName());
    private static final long PATIENCE_SECONDS = 20;
    private static final long LONGEST_PAUSE_SECONDS = 30;

    private final Settings.Vision settings;
    private final ModelStore store;
    private final List<ModelSource> sources;
    private final ScheduledExecutorService background =
            Executors.newSingleThreadScheduledExecutor(DaemonThreads.named("reader-loader"));
    private final CountDownLatch firstAttempt = new CountDownLatch(1);
    private volatile State state = new State(null, "Loading the text models. Try again in a moment.");

    public ReaderLoader(ModelStore store, List<ModelSource> sources, Settings.Vision settings) {
        this.settings = settings;
        this.store = store;
        this.sources = sources;
    }

    /** @param detail the models in use, or why there is no reader yet */
    public record State(@Nullable ScreenReader reader, String detail) {}

    public void start() {
        background.execute(() -> attempt(1));
    }

    public State state() {
        return state;
    }

    /** Waits a little for a reader that is on its way. */
    public ScreenReader reader() {
        try {
            boolean unused = firstAttempt.await(PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        State now = state;
        if (now.reader() == null) {
            throw new Problem(now.detail());
        }
        return now.reader();
    }

    private void attempt(long nextPauseSeconds) {
        boolean first = firstAttempt.getCount() > 0;
        try {
            state = new State(load(first), describeModels());
            if (!first) {
                LOG.log(Level.INFO, "The text models are ready now.");
            }
            background.shutdown();
        } catch (Problem e) {
            fail(first, e.getMessage());
            var unused = background.schedule(
                    () -> attempt(Math.min(2 * nextPauseSeconds, LONGEST_PAUSE_SECONDS)),
                    nextPauseSeconds,
                    TimeUnit.SECONDS);
        } catch (RuntimeException | LinkageError e) {
            fail(
                    true,
                    "OpenCV or ONNX Runtime does not run on this machine (%s). %s"
                            .formatted(e, NativeLoadAdvice.remedy(System.getProperties())));
        } finally {
            firstAttempt.countDown();
        }
    }

    private ScreenReader load(boolean reporting) {
        store.ensure(ModelFile.neededFor(settings.script()), sources, progress -> {
            if (reporting) {
                LOG.log(Level.INFO, progress);
                state = new State(null, progress + " Try again in a moment.");
            }
        });
        var icons = new IconReader(settings.iconDetector(), settings.device());
        var reader = new ScreenReader(new TextReader(store, settings.script(), settings.device()), icons);
        reader.warmUp();
        return reader;
    }

    private String describeModels() {
        return "%s, on %s"
                .formatted(
                        settings.script() == WritingSystem.LATIN_AND_CHINESE
                                ? "PP-OCRv6 small"
                                : ModelFile.recognitionOf(settings.script()).fileName(),
                        settings.device() == InferenceDevice.CPU ? "the CPU" : settings.device());
    }

    private void fail(boolean reporting, String reason) {
        if (reporting) {
            LOG.log(Level.WARNING, reason);
        }
        state = new State(null, reason);
    }
}
