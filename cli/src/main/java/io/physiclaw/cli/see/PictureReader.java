package io.physiclaw.cli.see;

import static java.util.concurrent.TimeUnit.SECONDS;

import com.google.common.net.HostAndPort;
import com.google.protobuf.ByteString;
import com.google.protobuf.Empty;
import io.grpc.ManagedChannel;
import io.grpc.StatusRuntimeException;
import io.physiclaw.common.Problem;
import io.physiclaw.common.link.Channels;
import io.physiclaw.common.link.Credential;
import io.physiclaw.proto.vision.Picture;
import io.physiclaw.proto.vision.PictureReading;
import io.physiclaw.proto.vision.VisionGrpc;
import io.physiclaw.proto.vision.VisionStatus;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;

/** Has vision-service read picture files. */
public final class PictureReader implements AutoCloseable {
    private static final int LARGEST_FILE_BYTES = Channels.LARGEST_MESSAGE_BYTES - (4 << 20);

    private final ManagedChannel channel;
    private String detail = "";

    public PictureReader(HostAndPort address, Path state) {
        channel = Channels.open(address, Credential.of(Credential.Link.VISION, state));
    }

    public static ByteString load(String name) {
        try (InputStream input = Files.newInputStream(Path.of(name))) {
            byte[] bytes = input.readNBytes(LARGEST_FILE_BYTES + 1);
            if (bytes.length > LARGEST_FILE_BYTES) {
                throw new Problem("The file is over %d MB. Scale it down.".formatted(LARGEST_FILE_BYTES >> 20));
            }
            return ByteString.copyFrom(bytes);
        } catch (NoSuchFileException e) {
            throw new Problem("There is no such file.", e);
        } catch (AccessDeniedException e) {
            throw new Problem("You may not read this file.", e);
        } catch (IOException | InvalidPathException e) {
            throw new Problem("Cannot read it (%s).".formatted(e.getMessage()), e);
        }
    }

    public boolean isReady() {
        // Or each refused connection would lengthen the wait before the next.
        channel.resetConnectBackoff();
        try {
            VisionStatus status = VisionGrpc.newBlockingStub(channel)
                    .withDeadlineAfter(10, SECONDS)
                    .getStatus(Empty.getDefaultInstance());
            detail = status.getDetail();
            return status.getReady();
        } catch (StatusRuntimeException notListeningYet) {
            return false;
        }
    }

    /** What the service last said of itself. */
    public String detail() {
        return detail;
    }

    public PictureReading read(ByteString file) {
        try {
            return VisionGrpc.newBlockingStub(channel)
                    .withWaitForReady()
                    .withDeadlineAfter(60, SECONDS)
                    .readPicture(Picture.newBuilder().setFile(file).build());
        } catch (StatusRuntimeException e) {
            throw new Problem(
                    Objects.requireNonNullElse(e.getStatus().getDescription(), "vision-service failed on it."), e);
        }
    }

    @Override
    public void close() {
        channel.shutdownNow();
    }
}
