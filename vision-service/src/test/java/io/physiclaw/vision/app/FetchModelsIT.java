package io.physiclaw.vision.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtProvider;
import io.physiclaw.vision.fixture.TestModels;
import io.physiclaw.vision.models.ModelFile;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FetchModelsIT {
    @TempDir
    private Path home;

    @Test
    void copiesFromAFolderAndIsSilentOnceAllIsThere() throws Exception {
        try (var first = new VisionProcess(
                home,
                Map.of(),
                "fetch-models",
                "--from",
                TestModels.store().folder().toString())) {
            assertThat(first.exitCode()).isZero();
        }
        assertThat(home.resolve("models").resolve(ModelFile.TEXT_RECOGNITION.fileName()))
                .exists();

        try (var second = new VisionProcess(home, Map.of(), "fetch-models")) {
            assertThat(second.exitCode()).isZero();
            assertThat(second.output()).isEmpty();
        }
    }

    @Test
    void neverFallsBackFromCudaToTheCpu() throws Exception {
        assumeFalse(OrtEnvironment.getAvailableProviders().contains(OrtProvider.CUDA));

        try (var process = new VisionProcess(home, Map.of("PHYSICLAW_VISION_DEVICE", "cuda"))) {
            assertThat(process.exitCode()).isOne();
            assertThat(process.output()).singleElement().asString().contains("CUDA cannot be used", "-Pcuda");
        }
    }

    @Test
    void failsWithAMessageAndNoStackTrace() throws Exception {
        try (var process = new VisionProcess(
                home,
                Map.of(),
                "fetch-models",
                "--from",
                home.resolve("nowhere").toString())) {
            assertThat(process.exitCode()).isOne();
            assertThat(process.output()).hasSize(2).last().asString().contains("no such folder");
        }
    }
}
