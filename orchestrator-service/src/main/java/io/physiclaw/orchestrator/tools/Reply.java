package io.physiclaw.orchestrator.tools;

import com.google.protobuf.ByteString;
import io.physiclaw.orchestrator.listing.Listing;
import java.util.ArrayList;
import java.util.List;

/** A tool's result: blocks of text and pictures, in order. */
public record Reply(List<Block> blocks, boolean failed) {
    public sealed interface Block {}

    public record Text(String text) implements Block {}

    public record Jpeg(ByteString bytes) implements Block {}

    static Reply of(String tool, Outcome outcome, boolean withPicture) {
        List<Block> blocks = new ArrayList<>();
        if (outcome.failed()) {
            blocks.add(new Text("Error executing tool %s: %s".formatted(tool, outcome.report())));
        } else if (!outcome.report().isEmpty()) {
            blocks.add(new Text(outcome.report()));
        }
        outcome.sight().ifPresent(sight -> {
            if (withPicture) {
                blocks.add(new Jpeg(sight.view().getAnnotatedJpeg()));
            }
            blocks.add(new Text(Listing.of(sight.view(), sight.caveats())));
        });
        return new Reply(blocks, outcome.failed());
    }
}
