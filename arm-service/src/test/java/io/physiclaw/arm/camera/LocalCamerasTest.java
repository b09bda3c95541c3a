package io.physiclaw.arm.camera;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.physiclaw.proto.arm.HardwareChoice;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LocalCamerasTest {
    @TempDir
    Path root;

    @Test
    void listsUsbCamerasFirstAndByTheirLastingNames() throws IOException {
        Path codec = addNode("video10", 0, "bcm2835-codec");
        Path byId = link("by-id/usb-Cam-video-index0", addNode("video2", 0, "4K Cam"));
        link("by-id/usb-Cam-video-index1", addNode("video3", 1, "4K Cam"));

        assertThat(machine().list())
                .extracting(HardwareChoice::getAddress, HardwareChoice::getDescription)
                .containsExactly(tuple(byId.toString(), "4K Cam"), tuple(codec.toString(), "bcm2835-codec"));
    }

    @Test
    void findsTheLastingNameOfAnIndexOrANodeButKeepsALink() throws IOException {
        Path node = addNode("video2", 0, "4K Cam");
        String byId = link("by-id/usb-Cam-video-index0", node).toString();
        String byPath = link("by-path/usb-0:1-video-index0", node).toString();

        assertThat(machine().lastingName(CameraAddress.parse("2"))).contains(byId);
        assertThat(machine().lastingName(CameraAddress.parse(node.toString()))).contains(byId);
        assertThat(machine().lastingName(CameraAddress.parse(byPath))).isEmpty();
    }

    @Test
    void saysWhenThereIsNoCamera() {
        assertThat(machine().list()).isEmpty();
        assertThatThrownBy(() -> machine().open(CameraAddress.parse("0"), Optional.empty()))
                .hasMessageContaining("The camera 0 is missing. Plug it in");
    }

    private LocalCameras machine() {
        return new LocalCameras(CaptureBackend.V4L2, root, Optional.empty());
    }

    private Path addNode(String node, int index, String name) throws IOException {
        Path attributes = Files.createDirectories(root.resolve("sys/class/video4linux/" + node));
        Files.writeString(attributes.resolve("index"), index + "\n");
        Files.writeString(attributes.resolve("name"), name + "\n");
        return Files.createFile(Files.createDirectories(root.resolve("dev")).resolve(node));
    }

    private Path link(String name, Path device) throws IOException {
        Path link = root.resolve("dev/v4l").resolve(name);
        Files.createDirectories(link.getParent());
        return Files.createSymbolicLink(link, device);
    }
}
