package io.physiclaw.common.storage;

import com.google.common.base.Splitter;
import io.physiclaw.common.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/**
 * Every file that PhysiClaw keeps, with its format's version. Checks, backups and bug reports all go by this list.
 * Logs, models, caches and the notes of running services are not in it, since they are made again.
 *
 * <p>A name belongs to the first entry that matches it. A backup copies them in this order, so that its record of
 * payments is never older than its sessions.
 */
public enum StoredFile {
    SETTINGS(Holder.HOME, "config.toml", Format.TEXT),
    PROVIDER_KEYS(Holder.HOME, "keys.json", Format.JSON, 1),

    AGENT_DATABASE(Holder.AGENT, "agent.db", Format.SQLITE, 7),
    TURN_PICTURE(Holder.AGENT, "pictures/*.jpg", Format.ANY),
    MEMORY(Holder.AGENT, "memory/*.md", Format.TEXT),
    PITFALLS(Holder.AGENT, "learned/pitfalls/*.md", Format.TEXT),
    IMPORTED_JOBS(Holder.AGENT, "jobs/jobs.md", Format.TEXT),
    SKILL(Holder.AGENT, "skills/*/SKILL.md", Format.TEXT),
    SKILL_EXTRA(Holder.AGENT, "skills/**", Format.ANY),
    MACRO(Holder.AGENT, "macros/*/MACRO.yml", Format.TEXT),
    MACRO_EXTRA(Holder.AGENT, "macros/**", Format.ANY),
    REHEARSAL(Holder.AGENT, "rehearsals/*.json", Format.JSON, 1),

    PAYMENTS(Holder.ORCHESTRATOR, "payments.json", Format.JSON, 3),
    PAYMENT_PICTURE(Holder.ORCHESTRATOR, "approvals/*.jpg", Format.ANY),
    CALIBRATION(Holder.ORCHESTRATOR, "calibration.json", Format.JSON, 2),
    CALIBRATION_CHECK(Holder.ORCHESTRATOR, "calibration-check.json", Format.JSON, 1),
    POSITION(Holder.ORCHESTRATOR, "position.json", Format.JSON, 2),
    BRIDGE(Holder.ORCHESTRATOR, "bridge.json", Format.JSON, 1),
    APPS(Holder.ORCHESTRATOR, "apps.json", Format.JSON, 1),
    SIGN_INS(Holder.ORCHESTRATOR, "sign-ins.json", Format.JSON, 1),
    PASSCODE(Holder.ORCHESTRATOR, "credentials/passcode.json", Format.JSON, 1),
    PAYMENT_PIN(Holder.ORCHESTRATOR, "credentials/payment-pin.json", Format.JSON, 1),
    TICKET(Holder.ORCHESTRATOR, "credentials/*-ticket.json", Format.JSON, 1),
    MCP_TOKEN(Holder.ORCHESTRATOR, "credentials/mcp", Format.TOKEN),
    TASKS_TOKEN(Holder.ORCHESTRATOR, "credentials/tasks", Format.TOKEN),
    PAIRING_SECRET(Holder.ORCHESTRATOR, "credentials/bridge", Format.TOKEN),

    LINK_TOKEN(Holder.LINKS, "links/*/token", Format.TOKEN),
    TLS_KEY(Holder.LINKS, "credentials/*.p12", Format.KEY_STORE),

    BOARD(Holder.ARM, "board.json", Format.JSON, 1),
    LIFT(Holder.ARM, "lift.json", Format.JSON, 1),
    CAMERA(Holder.ARM, "camera.json", Format.JSON, 2),
    STOP(Holder.ARM, "stopped.json", Format.JSON, 1),
    TIP_DOWN(Holder.ARM, "tip-down.json", Format.JSON, 1);

    /** Whose folder holds a file. Without Compose, all but {@code HOME} share a rig's state folder. */
    public enum Holder {
        HOME,
        AGENT,
        ORCHESTRATOR,
        ARM,
        /** What the services know each other by. They make it anew if it is missing. */
        LINKS
    }

    public enum Format {
        JSON,
        SQLITE,
        /** Written by hand, so it has no version and may well be empty. */
        TEXT,
        TOKEN,
        KEY_STORE,
        ANY
    }

    private static final Splitter STEPS = Splitter.on('/');
    private static final String AT_ANY_DEPTH = "**";

    private final Holder holder;
    private final String pattern;
    private final Format format;
    private final int version;

    StoredFile(Holder holder, String pattern, Format format) {
        this(holder, pattern, format, 0);
    }

    StoredFile(Holder holder, String pattern, Format format, int version) {
        this.holder = holder;
        this.pattern = pattern;
        this.format = format;
        this.version = version;
    }

    /** @param name a path within its holder's folder, with slashes */
    public static Optional<StoredFile> named(String name) {
        return Stream.of(values()).filter(kind -> kind.matches(name)).findFirst();
    }

    public Holder holder() {
        return holder;
    }

    public Format format() {
        return format;
    }

    public int version() {
        return version;
    }

    /** Whether it says how the hardware stands right now, which no copy can say later. */
    public boolean isMomentary() {
        return this == POSITION || this == STOP || this == TIP_DOWN;
    }

    /** Whether all that it holds is secret. */
    public boolean isSecret() {
        return this == PROVIDER_KEYS || pattern.startsWith("credentials/") || holder == Holder.LINKS;
    }

    public Path pathIn(Path folder) {
        return folder.resolve(pattern);
    }

    public <T extends Record> VersionedFile<T> in(Path folder, Class<T> type) {
        return new VersionedFile<>(pathIn(folder), type, version);
    }

    /** The names of the files of this kind that are in the folder. */
    public List<String> namesIn(Path folder) {
        return find(folder, "", STEPS.splitToList(pattern))
                .filter(name -> named(name).equals(Optional.of(this)))
                .sorted()
                .toList();
    }

    private boolean matches(String name) {
        List<String> wanted = STEPS.splitToList(pattern);
        List<String> given = STEPS.splitToList(name);
        boolean deepEnough =
                pattern.endsWith(AT_ANY_DEPTH) ? given.size() >= wanted.size() : given.size() == wanted.size();
        return deepEnough
                && given.stream().noneMatch(step -> step.matches("|\\.|\\.\\.|(\\..*)?\\.draft|(?s).*[\\\\\\p{Cc}].*"))
                && IntStream.range(0, wanted.size())
                        .allMatch(step -> FilenameUtils.wildcardMatch(given.get(step), wanted.get(step)));
    }

    private static Stream<String> find(Path folder, String name, List<String> steps) {
        Path path = folder.resolve(name);
        if (!Files.isDirectory(path)) {
            boolean matched = steps.isEmpty() || steps.get(0).equals(AT_ANY_DEPTH);
            return matched && Files.isRegularFile(path) ? Stream.of(name) : Stream.empty();
        }
        if (steps.isEmpty() || leadsBack(path)) {
            return Stream.empty();
        }
        String step = steps.get(0);
        List<String> rest = step.equals(AT_ANY_DEPTH) ? steps : steps.subList(1, steps.size());
        Stream<String> entries =
                step.contains("*") ? Stream.ofNullable(path.toFile().list()).flatMap(Stream::of) : Stream.of(step);
        return entries.flatMap(entry -> find(folder, name.isEmpty() ? entry : name + "/" + entry, rest));
    }

    /** A link to a folder is followed, unless that would never end. */
    private static boolean leadsBack(Path folder) {
        try {
            return Files.isSymbolicLink(folder)
                    && folder.resolveSibling(".").toRealPath().startsWith(folder.toRealPath());
        } catch (IOException e) {
            throw new Problem("Cannot follow the link %s (%s).".formatted(folder, e), e);
        }
    }
}
