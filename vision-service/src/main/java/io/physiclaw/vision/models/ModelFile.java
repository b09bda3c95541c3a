package io.physiclaw.vision.models;

import com.google.common.hash.Hashing;
import io.physiclaw.common.Problem;
import io.physiclaw.common.settings.WritingSystem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A model file, pinned by its checksum. */
public record ModelFile(String hubFolder, String fileName, int mostBytes, String sha256) {
    public static final ModelFile TEXT_DETECTION = new ModelFile(
            "PP-OCRv6/det",
            "PP-OCRv6_det_small.onnx",
            9_929_594,
            "090f04abcd9d9a7498bc4ebf677e4cb9bdce1fe4197ddb7e529f1ef44e1ff94f");
    public static final ModelFile TEXT_RECOGNITION = new ModelFile(
            "PP-OCRv6/rec",
            "PP-OCRv6_rec_small.onnx",
            21_234_383,
            "6f327246b50388f3c176ae304bd95767ea6dc0c9ae92153ef8cbe210b3c14884");

    /** The publisher lists the checksums of its other recognisers, but not their sizes. */
    private static final int LARGEST_RECOGNISER_BYTES = 40_000_000;

    public static List<ModelFile> neededFor(WritingSystem script) {
        return List.of(TEXT_DETECTION, recognitionOf(script));
    }

    public static ModelFile recognitionOf(WritingSystem script) {
        return switch (script) {
            case LATIN_AND_CHINESE -> TEXT_RECOGNITION;
            case CYRILLIC ->
                recognition("cyrillic", "90f761b4bfcce0c8c561c0cb5c887b0971d3ec01c32164bdf7374a35b0982711");
            case DEVANAGARI ->
                recognition("devanagari", "d6f0a906580e3fa6b324a318718f1f31f268b6ea8ef985f91c2012a37f52c91e");
            case GREEK -> recognition("el", "b4368bccd557123c702b7549fee6cd1e94b581337d1c9b65310f109131542b7f");
            case KOREAN -> recognition("korean", "cd6e2ea50f6943ca7271eb8c56a877a5a90720b7047fe9c41a2e541a25773c9b");
            case TAMIL -> recognition("ta", "a42448808b7dea87597336f12438935f40353f1949e8360acd9e06b4da21bfe1");
            case TELUGU -> recognition("te", "a3690451b50028a09a3316a1274f7c05728151ea3f8fd392696397a7fefcbd92");
            case THAI -> recognition("th", "de541dd83161c241ff426f7ecfd602a0ba77d686cf3ab9a6c255ea82fd08006e");
        };
    }

    private static ModelFile recognition(String language, String sha256) {
        return new ModelFile("PP-OCRv5/rec", language + "_PP-OCRv5_rec_mobile.onnx", LARGEST_RECOGNISER_BYTES, sha256);
    }

    boolean matches(byte[] content) {
        return Hashing.sha256().hashBytes(content).toString().equals(sha256);
    }

    /** Empty unless the file is exactly this model. */
    Optional<byte[]> readFrom(Path file) {
        try {
            return Files.isRegularFile(file) && Files.size(file) <= mostBytes
                    ? Optional.of(Files.readAllBytes(file)).filter(this::matches)
                    : Optional.empty();
        } catch (IOException e) {
            throw new Problem("Cannot read %s (%s). Check its permissions.".formatted(file, e), e);
        }
    }
}
