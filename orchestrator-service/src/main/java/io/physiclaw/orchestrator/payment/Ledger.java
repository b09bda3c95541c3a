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

/** Checkouts and grants, kept in step with their file. If that cannot be read, nothing can be paid. */
final class Ledger {
    /** A task's follow-ups end long before this, so its grant cannot be used twice. */
    private static final Duration KEPT = Duration.ofDays(60);

    record Content(List<Checkout> checkouts, Map<String, Money> grants) {}

    record ContentV1(List<CheckoutV1> checkouts, Map<String, Money> grants) {
        Content upgraded() {
            return new Content(checkouts.stream().map(CheckoutV1::upgraded).toList(), grants);
        }
    }

    record CheckoutV1(
            String id,
            Task task,
            Charge first,
            String code,
            Checkout.State state,
            long sinceMs,
            Optional<Money> grant,
            List<String> pressed) {
        Checkout upgraded() {
            return new Checkout(id, task, first, code, state, sinceMs, grant, pressed, false);
        }
    }

    private final VersionedFile<Content> file;
    private final Path pictures;
    private Content content = new Content(List.of(), Map.of());
    private Optional<String> unreadable = Optional.empty();

    Ledger(Path state) {
        file = StoredFile.PAYMENTS.in(state, Content.class).upgrading(1, ContentV1.class, ContentV1::upgraded);
        pictures = state.resolve("approvals");
        try {
            content = file.read().orElse(content);
        } catch (Problem problem) {
            unreadable =
                    Optional.of("No payment can be approved until %s is repaired or deleted, and the server restarted."
                            .formatted(file.path()));
        }
    }

    /** Oldest first. */
    Stream<Checkout> checkouts() {
        return content.checkouts().stream();
    }

    Map<String, Money> grants() {
        return content.grants();
    }

    void put(Checkout checkout, long nowMs) {
        List<Checkout> kept = Stream.concat(
                        checkouts()
                                .filter(old ->
                                        !old.id().equals(checkout.id()) && nowMs - old.sinceMs() < KEPT.toMillis()),
                        Stream.of(checkout))
                .toList();
        List<Checkout> earlier = content.checkouts();
        save(new Content(kept, grants()));
        earlier.stream()
                .filter(old -> old.state() == Checkout.State.ASKED)
                .filter(old -> kept.stream()
                        .noneMatch(now -> now.id().equals(old.id()) && now.is(Checkout.State.ASKED, nowMs)))
                .forEach(old -> pictureOf(old).toFile().delete());
    }

    void grant(String jobKey, Optional<Money> upTo) {
        Map<String, Money> grants = new LinkedHashMap<>(grants());
        upTo.ifPresentOrElse(limit -> grants.put(jobKey, limit), () -> grants.remove(jobKey));
        save(new Content(content.checkouts(), grants));
    }

    void keepPicture(Checkout checkout, ByteString jpeg) {
        AtomicFiles.write(pictureOf(checkout), jpeg.toByteArray());
    }

    ByteString picture(Checkout checkout) {
        try {
            return ByteString.copyFrom(Files.readAllBytes(pictureOf(checkout)));
        } catch (IOException deleted) {
            return ByteString.EMPTY;
        }
    }

    Path pictureOf(Checkout checkout) {
        return pictures.resolve(checkout.id() + ".jpg");
    }

    private void save(Content next) {
        if (unreadable.isPresent()) {
            throw new Problem(unreadable.get());
        }
        file.write(next);
        content = next;
    }
}
