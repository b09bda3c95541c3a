package io.physiclaw.vision.models;

import java.io.IOException;
import java.io.PrintStream;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Somewhere that models can be had from. */
public interface ModelSource {
    String name();

    /** The files' contents, in the same order. The caller checks them. */
    List<byte[]> fetch(List<Model> models) throws IOException;

    /** The hub, if there is one, and then the publisher's wheel. */
    static List<ModelSource> online(Optional<String> hub, PrintStream progress) {
        return Stream.<ModelSource>concat(
                        hub.stream().map(url -> new HubSource(url, progress)), Stream.of(new WheelSource()))
                .toList();
    }
}
