package io.physiclaw.console.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Files;
import com.google.common.io.Resources;
import com.google.protobuf.ByteString;
import io.physiclaw.console.language.Language;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The files that the pages load. */
final class Assets {
    private static final Pattern NAME = Pattern.compile("[a-z-]+\\.[a-z]+");
    private static final Map<String, String> TYPES = Map.of(
            "css", "text/css; charset=utf-8",
            "js", "text/javascript; charset=utf-8",
            "svg", "image/svg+xml");

    private Assets() {}

    static WebReply named(String name, Language language) {
        return Optional.ofNullable(TYPES.get(Files.getFileExtension(name)))
                .filter(type -> NAME.matcher(name).matches())
                .flatMap(type -> read("assets/" + name, language)
                        .map(text -> new WebReply.File(type, ByteString.copyFromUtf8(text))))
                .orElseThrow(() -> new HttpRefusal(404, "There is no such file."));
    }

    static Optional<String> read(String path, Language language) {
        return Optional.ofNullable(Assets.class.getResource("/console/" + path)).map(file -> {
            try {
                return language.source(Resources.toString(file, UTF_8));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }
}
