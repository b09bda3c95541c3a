package io.physiclaw.common.settings;

import com.google.common.util.concurrent.Uninterruptibles;
import io.physiclaw.common.Problem;
import java.lang.System.Logger.Level;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** The current settings. The files are read on every call, so a change counts at once and needs no restart. */
public final class LiveSettings implements Supplier<Settings> {
    private static final System.Logger LOG = System.getLogger(LiveSettings.class.getName());

    /** An editor empties or removes a file just before it writes it. */
    private static final Duration EDITOR_SAVE_TIME = Duration.ofMillis(100);

    private static final Pattern READ_AT_START =
            Pattern.compile("(server|bridge|arm|camera|phone|vision)\\..*|agent\\.address");

    private final Map<String, String> environment;
    private final Home home;
    private final SettingValues atStart;
    private Optional<SettingFiles> files;
    private SettingValues values;
    private Settings settings;
    private Optional<String> fault = Optional.empty();

    /** @throws Problem if the settings are wrong at the start */
    public LiveSettings(Map<String, String> environment) {
        this.environment = Map.copyOf(environment);
        home = Home.from(environment);
        values = new SettingValues(SettingFiles.read(home), environment);
        files = Optional.of(values.files());
        settings = Settings.from(values);
        atStart = values;
    }

    /** While the files have a mistake, these are the last settings that had none. */
    @Override
    public synchronized Settings get() {
        refresh();
        return settings;
    }

    /** For work that must not begin on settings which the owner has tried to change. */
    public synchronized Settings requireValid() {
        refresh();
        if (fault.isPresent()) {
            throw new Problem(fault.get());
        }
        return settings;
    }

    /** The mistake that keeps the files from being applied, if there is one. */
    public synchronized Optional<String> fault() {
        refresh();
        return fault;
    }

    /** The keys that have changed since the start, but are read only then. */
    public List<String> awaitingRestart() {
        return values().keysThatDifferFrom(atStart)
                .filter(READ_AT_START.asMatchPredicate())
                .toList();
    }

    /** In the owner's time zone, as that changes. */
    public Clock clock(InstantSource time) {
        return new Clock() {
            @Override
            public ZoneId getZone() {
                return get().owner().timeZone();
            }

            @Override
            public Clock withZone(ZoneId zone) {
                return time.withZone(zone);
            }

            @Override
            public Instant instant() {
                return time.instant();
            }
        };
    }

    /** Keeps readers out, so that none sees one file changed and the other not yet. */
    public synchronized void whileLocked(Runnable writing) {
        writing.run();
    }

    synchronized SettingValues values() {
        refresh();
        return values;
    }

    Map<String, String> environment() {
        return environment;
    }

    private void refresh() {
        Optional<SettingFiles> now = Optional.empty();
        try {
            now = Optional.of(SettingFiles.read(home));
            if (!now.equals(files)) {
                Uninterruptibles.sleepUninterruptibly(EDITOR_SAVE_TIME);
                now = Optional.of(SettingFiles.read(home));
                var read = new SettingValues(now.get(), environment);
                settings = Settings.from(read);
                values = read;
                fault = Optional.empty();
            }
        } catch (Problem mistake) {
            if (!fault.equals(Optional.of(mistake.getMessage()))) {
                LOG.log(Level.WARNING, "The earlier settings stay in force. " + mistake.getMessage());
            }
            fault = Optional.of(mistake.getMessage());
        }
        files = now;
    }
}
