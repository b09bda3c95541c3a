package io.physiclaw.orchestrator.tools;

import com.google.protobuf.ByteString;
import io.physiclaw.orchestrator.control.Aftermath;
import io.physiclaw.orchestrator.control.Sight;
import io.physiclaw.orchestrator.control.Verdict;
import io.physiclaw.orchestrator.listing.Listing;
import java.util.List;

/** A tool's result: blocks of text and pictures, in order. */
public record Reply(List<Block> blocks, boolean failed) {
    public sealed interface Block {}

    public record Text(String text) implements Block {}

    public record Jpeg(ByteString bytes) implements Block {}

    static Reply failure(String tool, String reason) {
        return new Reply(List.of(new Text("Error executing tool %s: %s".formatted(tool, reason))), true);
    }

    static Reply view(Sight sight) {
        return new Reply(List.of(picture(sight), new Text(Listing.of(sight))), false);
    }

    static Reply gesture(String action, Aftermath aftermath) {
        if (aftermath instanceof Aftermath.Seen seen) {
            Sight sight = seen.sight();
            return new Reply(
                    List.of(new Text(action + describe(seen.verdict())), picture(sight), new Text(Listing.of(sight))),
                    false);
        }
        // Not a failure, which would invite a second touch.
        String why = ((Aftermath.Unseen) aftermath).why();
        return new Reply(
                List.of(new Text("%s, but could not look afterwards. %s Do not repeat it: peek to see what it did."
                        .formatted(action, why))),
                false);
    }

    private static Jpeg picture(Sight sight) {
        return new Jpeg(sight.view().getAnnotatedJpeg());
    }

    private static String describe(Verdict verdict) {
        return switch (verdict) {
            case CHANGED -> " | screen: changed — check in the view below that it is what you expected.";
            case UNCHANGED ->
                " | screen: no visible change — the app may be slow, so peek once before you try again, or aim elsewhere.";
            case UNKNOWN -> " — the pictures before and after could not be compared, so judge by the view below.";
        };
    }
}
