package io.physiclaw.orchestrator.payment;

import com.google.protobuf.ByteString;
import io.physiclaw.common.Problem;
import io.physiclaw.common.money.Money;
import io.physiclaw.common.storage.AtomicFiles;
import io.physiclaw.common.storage.StoredFile;
import io.physiclaw.common.storage.VersionedFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Stores checkouts and grants in a file. If that file cannot be read, nothing can be paid. */
final class PaymentLedger {
    /** A task's follow-ups end long before this, so its grant cannot be used twice. */
    private static final Duration KEPT = Duration.ofDays(60);

    private static final Content EMPTY = new Content(List.of(), Map.of());

    record Content(List<TaskCheckout> checkouts, Map<String, Money> grants) {}

    private final VersionedFile<Content> file;
    private final Path pictures;
    private Content content = EMPTY;

    PaymentLedger(Path state) {
        file = StoredFile.PAYMENTS.in(state, Content.class).upgrading(1, LedgerV1.class, LedgerV1::upgraded);
        pictures = state.resolve("approvals");
        try {
            reread();
        } catch (Problem whichEachUseReports) {
            // The rig still works, and pays nothing.
        }
    }

    /** The file may have been damaged or restored since. */
    void reread() {
        content = file.read("No payment can be made or approved until it is restored or repaired.")
                .orElse(EMPTY);
    }

    /** Oldest first. */
    Stream<TaskCheckout> checkouts() {
        return content.checkouts().stream();
    }

    Map<String, Money> grants() {
        return content.grants();
    }

    void put(TaskCheckout checkout, long nowMs) {
        Map<String, TaskCheckout> byId = new LinkedHashMap<>();
        checkouts().filter(old -> nowMs - old.sinceMs() < KEPT.toMillis()).forEach(old -> byId.put(old.id(), old));
        byId.put(checkout.id(), checkout);
        List<TaskCheckout> kept = List.copyOf(byId.values());
        List<TaskCheckout> earlier = content.checkouts();
        save(new Content(kept, grants()));
        earlier.stream()
                .filter(old -> old.state() == TaskCheckout.State.ASKED)
                .filter(old -> kept.stream()
                        .noneMatch(now -> now.id().equals(old.id()) && now.is(TaskCheckout.State.ASKED, nowMs)))
                .forEach(old -> pictureOf(old).toFile().delete());
    }

    void grant(String jobKey, Optional<Money> upTo) {
        Map<String, Money> grants = new LinkedHashMap<>(grants());
        upTo.ifPresentOrElse(limit -> grants.put(jobKey, limit), () -> grants.remove(jobKey));
        save(new Content(content.checkouts(), grants));
    }

    void keepPicture(TaskCheckout checkout, ByteString jpeg) {
        AtomicFiles.write(pictureOf(checkout), jpeg.toByteArray());
    }

    ByteString picture(TaskCheckout checkout) {
        try {
            return ByteString.copyFrom(Files.readAllBytes(pictureOf(checkout)));
        } catch (IOException deleted) {
            return ByteString.EMPTY;
        }
    }

    /** Only a request that waits has one. */
    Optional<Path> findPicture(TaskCheckout checkout) {
        return Optional.of(pictureOf(checkout))
                .filter(picture -> picture.toFile().length() > 0);
    }

    private Path pictureOf(TaskCheckout checkout) {
        return pictures.resolve(checkout.id() + ".jpg");
    }

    private void save(Content next) {
        file.write(next);
        content = next;
    }
}
