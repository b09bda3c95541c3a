package io.physiclaw.vision.app;

import io.physiclaw.common.Problem;
import io.physiclaw.common.app.ServiceLauncher;
import io.physiclaw.common.link.Endpoint;
import io.physiclaw.common.settings.Settings;
import io.physiclaw.vision.icons.IconReader;
import io.physiclaw.vision.inference.Network;
import io.physiclaw.vision.models.FolderSource;
import io.physiclaw.vision.models.ModelFile;
import io.physiclaw.vision.models.ModelSource;
import io.physiclaw.vision.models.ModelStore;
import io.quarkus.runtime.annotations.QuarkusMain;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Serves, or with {@code fetch-models [--from DIR]} only fills the models' folder. */
@QuarkusMain
public final class VisionMain {
    private VisionMain() {}

    public static void main(String... arguments) {
        if (arguments.length == 0) {
            ServiceLauncher.serve(Endpoint.VISION, settings -> requireUsable(settings.vision()));
        } else {
            ServiceLauncher.exitOnProblem(settings -> fetchModels(List.of(arguments), settings));
            System.exit(0);
        }
    }

    private static void requireUsable(Settings.Vision settings) {
        Network.require(settings.device());
        settings.iconDetector().ifPresent(file -> new IconReader(Optional.of(file), settings.device()).close());
    }

    private static void fetchModels(List<String> arguments, Settings settings) {
        requireUsable(settings.vision());
        new ModelStore(settings.vision().modelsDir())
                .ensure(
                        ModelFile.neededFor(settings.vision().script()),
                        sources(arguments, settings),
                        System.out::println);
    }

    private static List<ModelSource> sources(List<String> arguments, Settings settings) {
        if (arguments.equals(List.of("fetch-models"))) {
            return ModelSource.online(settings.vision().modelHub(), System.out);
        }
        if (arguments.size() == 3 && arguments.subList(0, 2).equals(List.of("fetch-models", "--from"))) {
            return List.of(new FolderSource(Path.of(arguments.get(2))));
        }
        throw new Problem("Unknown arguments \"%s\". Give none to serve, or: fetch-models [--from DIR]"
                .formatted(String.join(" ", arguments)));
    }
}
