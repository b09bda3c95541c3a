package io.physiclaw.release;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;

/** A built program, as a main class and the jars that it needs, in the order in which they are searched. */
record Program(String name, Manifest manifest, List<Library> classPath) {
    /** @param name what it is called in the archive */
    record Library(String name, Path file) {
        Library(Path file) {
            this(file.getFileName().toString(), file);
        }
    }

    static Program plain(String name, Path jar) throws IOException {
        Manifest manifest = manifestOf(jar);
        var classPath = new ArrayList<>(List.of(new Library("io.physiclaw." + name + ".jar", jar)));
        String libraries = Strings.nullToEmpty(manifest.getMainAttributes().getValue(Attributes.Name.CLASS_PATH));
        Splitter.on(' ')
                .omitEmptyStrings()
                .split(libraries)
                .forEach(library -> classPath.add(new Library(jar.resolveSibling(library))));
        return new Program(name, manifest, classPath);
    }

    /**
     * Quarkus's own loader wants a folder of libraries for each service. Here the same jars go on an ordinary class
     * path, with the classes that Quarkus rewrote first, as in its legacy-jar packaging.
     */
    static Program service(String name, Path quarkusApp, String mainClass) throws IOException {
        Manifest manifest = manifestOf(quarkusApp.resolve("quarkus-run.jar"));
        manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, mainClass);
        List<Library> classPath = new ArrayList<>();
        for (String kind : List.of("transformed", "generated")) {
            classPath.add(new Library(
                    "io.quarkus.%s.%s.jar".formatted(kind, name),
                    quarkusApp.resolve("quarkus/%s-bytecode.jar".formatted(kind))));
        }
        for (String folder : List.of("app", "lib/boot", "lib/main")) {
            try (Stream<Path> jars = Files.list(quarkusApp.resolve(folder))) {
                jars.sorted().map(Library::new).forEach(classPath::add);
            }
        }
        return new Program(name, manifest, classPath);
    }

    private static Manifest manifestOf(Path jar) throws IOException {
        try (var file = new JarFile(jar.toFile())) {
            return file.getManifest();
        }
    }
}
