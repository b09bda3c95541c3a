package io.physiclaw.cli.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.physiclaw.cli.storage.HomeFiles;
import io.physiclaw.cli.storage.PrivateZip;
import io.physiclaw.common.Problem;
import io.physiclaw.common.storage.StoredFile;
import io.physiclaw.common.storage.StoredFile.Holder;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;

/** What helps to find a fault in one rig. It holds no stored file, and each text in it has passed the redaction. */
public final class BugReport {
    private static final String LOGS = "logs";

    private final HomeFiles home;
    private final String rig;
    private final Redaction redaction;
    private final Map<String, byte[]> parts = new LinkedHashMap<>();

    public BugReport(HomeFiles home, String rig, Map<String, String> environment) {
        this.home = home;
        this.rig = rig;
        redaction = new Redaction(KnownSecrets.of(home, environment));
    }

    public static List<Path> logsIn(Path state) {
        return Stream.ofNullable(state.resolve(LOGS).toFile().listFiles())
                .flatMap(Stream::of)
                .filter(file -> file.isFile() && file.getName().matches(".*\\.log(\\.1)?"))
                .map(File::toPath)
                .sorted()
                .toList();
    }

    public void addText(String name, String text) {
        parts.put(name, redaction.apply(text).getBytes(UTF_8));
    }

    public void addLogs() {
        logsIn(home.stateOf(rig)).forEach(log -> addText(LOGS + "/" + log.getFileName(), new String(read(log), UTF_8)));
    }

    /** Their names and sizes, and which are unusable. */
    public void addListOfFiles() {
        addText(
                "files.txt",
                home.present().stream()
                        .filter(entry -> entry.isShared() || entry.section().equals(rig))
                        .filter(entry -> entry.kind().format() != StoredFile.Format.ANY)
                        .map(entry -> "%-50s %10d  %s%n"
                                .formatted(
                                        entry.name(),
                                        entry.path().toFile().length(),
                                        entry.fault()
                                                .map(fault -> fault.kind().name())
                                                .orElse("ok")))
                        .collect(Collectors.joining()));
    }

    public void addSession(long id) {
        Path database = StoredFile.AGENT_DATABASE.pathIn(home.folderOf(rig, Holder.AGENT));
        String rows = new SessionRows(database, redaction::apply).of(id).toPrettyString();
        parts.put("session-%d.json".formatted(id), rows.getBytes(UTF_8));
    }

    /** Nothing can be hidden in these. */
    public void addPicturesOf(long session) {
        Path folder = home.folderOf(rig, Holder.AGENT);
        StoredFile.TURN_PICTURE.namesIn(folder).stream()
                .filter(name -> name.contains("/%d-".formatted(session)))
                .forEach(name -> parts.put(name, read(folder.resolve(name))));
    }

    /** Returns the names of its parts. */
    public List<String> writeTo(Path archive) {
        PrivateZip.write(archive, zip -> {
            for (Map.Entry<String, byte[]> part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(part.getValue());
            }
        });
        return List.copyOf(parts.keySet());
    }

    private static byte[] read(Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw new Problem("No report was made: %s cannot be read (%s).".formatted(file, e), e);
        }
    }
}
