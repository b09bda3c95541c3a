package io.physiclaw.orchestrator.bridge;

import io.physiclaw.orchestrator.rig.AwaitedValue;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;

/** Hands a text to the phone page, which copies it when it is tapped. */
public final class PageClipboard {
    /** What the page shows while it has a text to copy. */
    public static final String CAPTION = "Tap to copy";

    private static final Duration PATIENCE = Duration.ofSeconds(4);

    private final PhonePage page;
    private final AwaitedValue<Optional<Integer>> uncopied = new AwaitedValue<>(Optional.empty());

    PageClipboard(PhonePage page) {
        this.page = page;
    }

    /** Every page that opens gets the text, until the offer is closed. */
    public Offer offer(String text) {
        // Random, so that no report from before a restart can pass for this one.
        var copy = new PageScene.Copy(ThreadLocalRandom.current().nextInt(1, Integer.MAX_VALUE), text);
        uncopied.update(earlier -> Optional.of(copy.id()));
        page.rest(viewport -> PageScene.offering(viewport, CAPTION, copy));
        return new Offer();
    }

    public void tapped(int copyId) {
        uncopied.update(awaited -> awaited.filter(id -> id != copyId));
    }

    public final class Offer implements AutoCloseable {
        private Offer() {}

        /** A page that comes back to the front shows its old scene for a while, and would copy that one's text. */
        public boolean awaitPainted() {
            return page.awaitRestingScene();
        }

        public boolean awaitCopied() {
            return uncopied.await(PATIENCE, id -> Optional.of(id).filter(Optional::isEmpty))
                    .isPresent();
        }

        @Override
        public void close() {
            page.rest(PageScene::connected);
        }
    }
}
