package io.physiclaw.console.web;

import com.google.common.io.Resources;
import com.google.protobuf.ByteString;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;

/** The files that the pages load. */
final class Assets {
    private static final String SCRIPT = "text/javascript; charset=utf-8";
    private static final Map<String, String> TYPES = Map.of(
            "console.css", "text/css; charset=utf-8",
            "console.js", SCRIPT,
            "server.js", SCRIPT,
            "live-parts.js", SCRIPT,
            "camera.js", SCRIPT,
            "touch.js", SCRIPT,
            "icon.svg", "image/svg+xml",
            "marker.svg", "image/svg+xml");

    private Assets() {}

    static Reply named(String name) {
        String type = TYPES.get(name);
        if (type == null) {
            throw new Refusal(404, "There is no such file.");
        }
        return new Reply.File(type, read("assets/" + name));
    }

    static ByteString read(String path) {
        try {
            return ByteString.copyFrom(Resources.toByteArray(Resources.getResource(Assets.class, "/console/" + path)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
