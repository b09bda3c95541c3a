package io.physiclaw.vision.models;

import io.physiclaw.common.Problem;
import io.physiclaw.common.storage.AtomicFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** The folder of models. Files are checked first and appear whole, so several processes may fill it at once. */
public record ModelStore(Path folder) {
    public byte[] read(ModelFile model) {
        return model.readFrom(file(model))
                .orElseThrow(() -> new Problem(
                        "%s is missing or corrupt. Run `physiclaw setup local-vision-model`.".formatted(file(model))));
    }

    /** Gets what is missing or corrupt from the first source that has it. Says nothing if all is there. */
    public void ensure(List<ModelFile> models, List<ModelSource> sources, Consumer<String> progress) {
        List<ModelFile> missing = models.stream()
                .filter(model -> model.readFrom(file(model)).isEmpty())
                .toList();
        if (missing.isEmpty()) {
            return;
        }
        missing.stream()
                .filter(model -> Files.exists(file(model)))
                .forEach(model -> progress.accept("%s is corrupt.".formatted(file(model))));
        List<String> failures = new ArrayList<>();
        for (ModelSource source : sources) {
            progress.accept("Fetching the text models from %s.".formatted(source.name()));
            try {
                store(missing, source.fetch(missing));
                progress.accept("The text models are in %s.".formatted(folder));
                return;
            } catch (IOException e) {
                failures.add("From %s: %s.".formatted(source.name(), e.getMessage()));
            }
        }
        throw new Problem(
                "Cannot get the text models. %s Put %s in a folder and run `physiclaw setup local-vision-model --from DIR`."
                        .formatted(
                                String.join(" ", failures),
                                missing.stream().map(ModelFile::fileName).collect(Collectors.joining(" and "))));
    }

    private void store(List<ModelFile> models, List<byte[]> contents) throws IOException {
        for (int i = 0; i < models.size(); i++) {
            ModelFile model = models.get(i);
            if (!model.matches(contents.get(i))) {
                throw new IOException(model.fileName() + " has the wrong checksum");
            }
            AtomicFiles.write(file(model), contents.get(i));
        }
    }

    private Path file(ModelFile model) {
        return folder.resolve(model.fileName());
    }
}
