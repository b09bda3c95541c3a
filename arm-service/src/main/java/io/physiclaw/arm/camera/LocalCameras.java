package io.physiclaw.arm.camera;

import io.physiclaw.common.Problem;
import io.physiclaw.common.settings.CameraSize;
import io.physiclaw.proto.arm.HardwareChoice;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * @param root holds {@code dev} and {@code sys}
 * @param size the one that the settings name
 */
record LocalCameras(CaptureBackend backend, Path root, Optional<CameraSize> size) implements AvailableCameras {
    private static final int INDICES_OFFERED = 3;

    @Override
    public List<HardwareChoice> list() {
        if (backend != CaptureBackend.V4L2) {
            // OpenCV cannot tell which cameras there are without switching each one on.
            return IntStream.range(0, INDICES_OFFERED)
                    .mapToObj(index -> choice(Integer.toString(index), "the system's camera " + index + ", if any"))
                    .toList();
        }
        // A USB camera has a second node for metadata. A Raspberry Pi also lists its codecs, which have no by-id name.
        return entries(root.resolve("sys/class/video4linux")).stream()
                .filter(node -> attribute(node, "index").equals("0"))
                .map(node -> {
                    Path device = root.resolve("dev").resolve(node.getFileName());
                    return choice(byId(device).orElse(device.toString()), attribute(node, "name"));
                })
                .sorted(Comparator.comparing(choice -> !choice.getAddress().contains("by-id")))
                .toList();
    }

    @Override
    public Optional<String> lastingName(CameraAddress address) {
        return deviceFile(address).flatMap(this::byId);
    }

    @Override
    public FrameSource open(CameraAddress address, Optional<ExposureHold> hold) {
        if (address instanceof CameraAddress.Network network) {
            return MjpegSource.open(network);
        }
        Capture capture = capture(address)
                .orElseThrow(
                        () -> new Problem("Cannot open the camera %s. %s".formatted(address, backend.remedyIfShut)));
        return DeviceSource.open(capture, backend, size, hold);
    }

    private Optional<Capture> capture(CameraAddress address) {
        if (backend != CaptureBackend.V4L2 && address instanceof CameraAddress.Index index) {
            return OpenCvCapture.open(index.number(), backend.api);
        }
        Path device = deviceFile(address)
                .filter(Files::exists)
                .orElseThrow(() -> new Problem(
                        "The camera %s is missing. Plug it in, or choose another with `physiclaw setup hardware`."
                                .formatted(address)));
        return OpenCvCapture.open(device.toString(), backend.api);
    }

    private Optional<Path> deviceFile(CameraAddress address) {
        if (backend != CaptureBackend.V4L2) {
            return Optional.empty();
        }
        if (address instanceof CameraAddress.Index index) {
            return Optional.of(root.resolve("dev/video" + index.number()));
        }
        return address instanceof CameraAddress.Device device ? Optional.of(Path.of(device.path())) : Optional.empty();
    }

    private Optional<String> byId(Path device) {
        // Two cameras of one model can share a by-id name, and then a by-path one is the user's only way to choose.
        if (Files.isSymbolicLink(device)) {
            return Optional.empty();
        }
        return entries(root.resolve("dev/v4l/by-id")).stream()
                .filter(link -> leadsTo(link, device))
                .map(Path::toString)
                .findFirst();
    }

    private static boolean leadsTo(Path link, Path device) {
        try {
            return Files.isSameFile(link, device);
        } catch (IOException unplugged) {
            return false;
        }
    }

    private static List<Path> entries(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted().toList();
        } catch (IOException noCameraIsPluggedIn) {
            return List.of();
        }
    }

    private static String attribute(Path node, String name) {
        try {
            return Files.readString(node.resolve(name)).strip();
        } catch (IOException unplugged) {
            return "";
        }
    }

    private static HardwareChoice choice(String address, String description) {
        return HardwareChoice.newBuilder()
                .setAddress(address)
                .setDescription(description)
                .build();
    }
}
