package io.physiclaw.orchestrator.bridge;

import com.google.protobuf.ByteString;
import io.physiclaw.orchestrator.rig.AwaitedValue;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;

/** Exchanges data with the phone's Shortcuts. It accepts or hands out nothing unless a call is waiting for it. */
public final class ShortcutExchange {
    private final AwaitedValue<Optional<String>> unfetched = new AwaitedValue<>(Optional.empty());
    private final AwaitedValue<Optional<ByteString>> unread = new AwaitedValue<>(Optional.empty());
    private boolean expectingUpload;

    /** Whether the phone fetched the text in time after the prompt. If it did not, it no longer can. */
    public boolean deliver(String text, Runnable prompt, Duration patience) {
        unfetched.update(none -> Optional.of(text));
        try {
            prompt.run();
            unfetched.await(patience, waiting -> Optional.of(waiting).filter(Optional::isEmpty));
            return fetch().isEmpty();
        } finally {
            unfetched.update(left -> Optional.empty());
        }
    }

    /** The waiting text, which only one request gets. */
    public Optional<String> fetch() {
        var taken = new AtomicReference<Optional<String>>(Optional.empty());
        unfetched.update(waiting -> {
            taken.set(waiting);
            return Optional.empty();
        });
        return Objects.requireNonNull(taken.get());
    }

    /** The first upload that comes in time after the prompt. */
    public Optional<ByteString> collect(Runnable prompt, Duration patience) {
        expect(true);
        try {
            prompt.run();
            return unread.await(patience, Function.identity());
        } finally {
            expect(false);
        }
    }

    /** False if no upload was expected. */
    public synchronized boolean upload(ByteString picture) {
        if (!expectingUpload) {
            return false;
        }
        expectingUpload = false;
        unread.update(none -> Optional.of(picture));
        return true;
    }

    private synchronized void expect(boolean expecting) {
        expectingUpload = expecting;
        unread.update(old -> Optional.empty());
    }
}
