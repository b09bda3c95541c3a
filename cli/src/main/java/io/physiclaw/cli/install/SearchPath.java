package io.physiclaw.cli.install;

import com.google.common.base.Splitter;
import java.io.File;
import java.util.Map;
import java.util.stream.Stream;

/** Where commands are looked for. Windows spells the variable Path, and allows entries that are no valid path. */
public final class SearchPath {
    private SearchPath() {}

    public static Stream<File> folders(Map<String, String> environment) {
        return environment.entrySet().stream()
                .filter(variable -> variable.getKey().equalsIgnoreCase("PATH"))
                .flatMap(path -> Splitter.on(File.pathSeparator).splitToStream(path.getValue()))
                .map(File::new);
    }
}
