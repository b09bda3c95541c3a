package io.physiclaw.vision.models;

import com.google.common.hash.Hashing;
import io.physiclaw.common.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A model file, pinned by its checksum. */
public record Model(String hubFolder, String fileName, int bytes, String sha256) {
    public static final Model TEXT_DETECTION = new Model(
            "PP-OCRv6/det",
            "PP-OCRv6_det_small.onnx",
            9_929_594,
            "090f04abcd9d9a7498bc4ebf677e4cb9bdce1fe4197ddb7e529f1ef44e1ff94f");
    public static final Model TEXT_RECOGNITION = new Model(
            "PP-OCRv6/rec",
            "PP-OCRv6_rec_small.onnx",
            21_234_383,
            "6f327246b50388f3c176ae304bd95767ea6dc0c9ae92153ef8cbe210b3c14884");
    public static final List<Model> ALL = List.of(TEXT_DETECTION, TEXT_RECOGNITION);

    boolean matches(byte[] content) {
        return Hashing.sha256().hashBytes(content).toString().equals(sha256);
    }

    /** Empty unless the file is exactly this model. */
    Optional<byte[]> readFrom(Path file) {
        try {
            return Files.isRegularFile(file) && Files.size(file) == bytes
                    ? Optional.of(Files.readAllBytes(file)).filter(this::matches)
                    : Optional.empty();
        } catch (IOException e) {
            throw new Problem("Cannot read %s (%s). Check its permissions.".formatted(file, e), e);
        }
    }
}
