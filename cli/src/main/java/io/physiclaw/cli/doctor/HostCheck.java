package io.physiclaw.cli.doctor;

import static java.util.stream.Collectors.joining;

import io.physiclaw.cli.install.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The machine that the doctor runs on. Devices are judged by their permissions, and never opened.
 *
 * @param root holds {@code dev}, {@code proc} and {@code lib}
 * @param mayUse whether this user may read and write a file
 */
public record HostCheck(Platform platform, Path root, String user, Predicate<Path> mayUse) {
    private static final Set<String> WITH_ONNX_RUNTIME =
            Set.of("linux-x64", "linux-arm64", "macos-arm64", "windows-x64");
    private static final List<String> JAVA_MODULES =
            List.of("java.desktop", "java.net.http", "java.sql", "jdk.httpserver", "jdk.unsupported");

    public static HostCheck current() {
        return new HostCheck(
                Platform.ofThisProcess(),
                Path.of("/"),
                System.getProperty("user.name"),
                file -> Files.isReadable(file) && Files.isWritable(file));
    }

    /** Adds the system, Java and the cores to a heading, and nothing that tells one machine from another. */
    public static String describe(String heading) {
        return "%s, on %s %s (%s) with Java %s and %d cores"
                .formatted(
                        heading,
                        System.getProperty("os.name"),
                        System.getProperty("os.version"),
                        System.getProperty("os.arch"),
                        Runtime.version(),
                        Runtime.getRuntime().availableProcessors());
    }

    /** Its version needs no check, since an older Java could not run this. */
    public static Finding java() {
        String which = "%s, in %s.".formatted(Runtime.version(), System.getProperty("java.home"));
        List<String> missing = JAVA_MODULES.stream()
                .filter(module -> ModuleLayer.boot().findModule(module).isEmpty())
                .toList();
        return missing.isEmpty()
                ? Finding.ok("Java", which)
                : Finding.failed("Java", "%s It lacks %s. Install a whole JRE.".formatted(which, missing));
    }

    /** @param readsScreens whether vision-service is to run here */
    public Finding system(boolean readsScreens) {
        String elsewhere = "run vision on another machine: `physiclaw share vision` there, `physiclaw join` here.";
        if (!names("lib", "ld-musl-.*").isEmpty()
                && names("lib64", "ld-linux.*").isEmpty()
                && names("lib", "ld-linux.*").isEmpty()) {
            return Finding.failed(
                    "System", "OpenCV and ONNX Runtime need glibc, not musl. Use Debian, say, not Alpine.");
        }
        if (!readsScreens || WITH_ONNX_RUNTIME.contains(platform.toString())) {
            return Finding.ok("System", platform.toString());
        }
        return Finding.failed(
                "System",
                platform.isMac()
                        ? "ONNX Runtime has no build for Intel Macs. On Apple silicon, install an arm64 Java in place of"
                                + " this Intel one. Otherwise " + elsewhere
                        : "ONNX Runtime has no build for %s. Use a 64-bit system and Java, or %s"
                                .formatted(platform, elsewhere));
    }

    /** @param needed whether a board that is not working may be on one of them */
    public Finding serialPorts(boolean needed) {
        if (platform.isWindows()) {
            return Finding.ok("Serial ports", "Windows needs no permission, but a CH340 may need WCH's driver.");
        }
        return devices(
                "Serial ports",
                "tty(USB|ACM)\\d+|cu\\.(usb|wch|SLAB).*",
                needed,
                "Plug the board in with a cable that carries data."
                        + (Files.exists(root.resolve("usr/bin/brltty"))
                                ? " brltty is installed, and takes a CH340 for a braille display: remove it if you use none."
                                : ""));
    }

    /** @param needed whether a camera that is not working may be one of this machine's own */
    public Finding cameraAccess(boolean needed) {
        if (platform.isLinux()) {
            return devices("Camera access", "video\\d+", needed, "Plug the camera in.");
        }
        String advice = platform.isMac()
                ? "macOS asks on behalf of the app that starts PhysiClaw. Allow your terminal under System Settings,"
                        + " Privacy & Security, Camera, and open it anew. Over SSH it cannot ask; refused, it may give black frames."
                : "Allow desktop apps under Settings, Privacy & security, Camera.";
        return needed
                ? Finding.note("Camera access", advice)
                : Finding.ok("Camera access", "The camera in use needs nothing more.");
    }

    private Finding devices(String subject, String namePattern, boolean needed, String ifNone) {
        List<Path> found = names("dev", namePattern);
        if (found.isEmpty()) {
            return needed
                    ? Finding.failed(subject, "None is attached. " + whyNoUsb().orElse(ifNone))
                    : Finding.ok(subject, "None here, and none is needed.");
        }
        String list = found.stream().map(Path::toString).collect(joining(", "));
        return found.stream()
                .filter(mayUse.negate())
                .findFirst()
                .map(forbidden -> new Finding(
                        subject, needed ? Finding.Level.FAILED : Finding.Level.NOTE, howToGetAccess(forbidden)))
                .orElse(Finding.ok(subject, "%s may use %s.".formatted(user, list)));
    }

    private String howToGetAccess(Path device) {
        String denied = "%s may not use %s. ".formatted(user, device);
        try {
            String group = Files.readAttributes(device, PosixFileAttributes.class)
                    .group()
                    .getName();
            if (inContainer()) {
                return denied + "Add its group, %s, to the container's group_add.".formatted(group);
            }
            return denied
                    + (group.equals("root")
                            ? "It belongs to root alone: give it a group, such as dialout or video, with a udev rule."
                            : "Run `sudo usermod -aG %s %s`, then log in again.".formatted(group, user));
        } catch (IOException unplugged) {
            return denied + "Plug it in again.";
        }
    }

    private Optional<String> whyNoUsb() {
        if (inContainer()) {
            return Optional.of(
                    isDockerDesktop()
                            ? "Docker Desktop passes no USB to containers. Run the release archive on the host instead,"
                                    + " or the arm on a Raspberry Pi, or use a tcp:// board and an MJPEG camera."
                            : "This container sees none of the host's. Plug it in; if it is, run the doctor on the host.");
        }
        return kernel().contains("microsoft")
                ? Optional.of("WSL sees no USB by itself. Use the Windows archive, or attach the device with usbipd.")
                : Optional.empty();
    }

    public boolean isDockerDesktop() {
        return inContainer() && (kernel().contains("microsoft") || kernel().contains("linuxkit"));
    }

    private String kernel() {
        return text("proc/version").toLowerCase(Locale.ROOT);
    }

    private boolean inContainer() {
        return Files.exists(root.resolve(".dockerenv")) || Files.exists(root.resolve("run/.containerenv"));
    }

    private List<Path> names(String folder, String pattern) {
        try (Stream<Path> files = Files.list(root.resolve(folder))) {
            return files.filter(file -> file.getFileName().toString().matches(pattern))
                    .sorted()
                    .toList();
        } catch (IOException noSuchFolder) {
            return List.of();
        }
    }

    private String text(String file) {
        try {
            return Files.readString(root.resolve(file));
        } catch (IOException notLinux) {
            return "";
        }
    }
}
