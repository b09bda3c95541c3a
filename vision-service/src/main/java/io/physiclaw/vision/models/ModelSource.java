package io.physiclaw.vision.models;

import com.google.common.collect.Streams;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Somewhere that models can be had from. */
public interface ModelSource {
    String name();

    /** The files' contents, in the same order. The caller checks them. */
    List<byte[]> fetch(List<ModelFile> models) throws IOException;

    /** A release's own copy and the hub, where there are such, and then the publisher's wheel. */
    static List<ModelSource> online(Optional<String> hub, PrintStream progress) {
        return Streams.<ModelSource>concat(
                        Stream.ofNullable(System.getProperty("physiclaw.bundledModels"))
                                .map(folder -> new FolderSource(Path.of(folder))),
                        hub.stream().map(url -> new HubSource(url, progress)),
                        Stream.of(new WheelSource()))
                .toList();
    }
}
