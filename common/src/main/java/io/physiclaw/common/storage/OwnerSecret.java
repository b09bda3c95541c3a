package io.physiclaw.common.storage;

import io.physiclaw.common.Problem;
import java.nio.file.Path;
import java.util.Optional;

/** The stored passcode or payment PIN. A phone locks or wipes itself after a few wrong tries, so these are counted. */
public final class OwnerSecret {
    private static final int MOST_FAILURES = 2;

    public enum Kind {
        PASSCODE("passcode", StoredFile.PASSCODE),
        PAYMENT_PIN("payment-pin", StoredFile.PAYMENT_PIN);

        private final String word;
        private final StoredFile stored;

        Kind(String word, StoredFile stored) {
            this.word = word;
            this.stored = stored;
        }
    }

    public enum State {
        NONE,
        STORED,
        /** It has failed twice. */
        BLOCKED,
        UNREADABLE
    }

    record Stored(String digits, int failures) {}

    private final Kind kind;
    private final VersionedFile<Stored> file;

    public OwnerSecret(Kind kind, Path state) {
        this.kind = kind;
        file = kind.stored.in(state, Stored.class);
    }

    public Kind kind() {
        return kind;
    }

    public State state() {
        try {
            return read().map(stored -> stored.failures() >= MOST_FAILURES ? State.BLOCKED : State.STORED)
                    .orElse(State.NONE);
        } catch (Problem unreadable) {
            return State.UNREADABLE;
        }
    }

    /** Also allows it to be tried again. */
    public void set(String digits) {
        if (!digits.matches("[0-9]{4,12}")) {
            throw new Problem("That is not 4 to 12 digits, so nothing was saved. The stylus enters digits only.");
        }
        file.replace(new Stored(digits, 0));
    }

    public void forget() {
        file.delete();
    }

    /** The digits, or a {@link Problem} that says why they may not be tried. */
    public String require() {
        return usable().digits();
    }

    /** An attempt counts as failed from before its first key, so that no crash can hide one. */
    public void noteAttempt() {
        Stored stored = usable();
        file.write(new Stored(stored.digits(), stored.failures() + 1));
    }

    public void noteSuccess() {
        read().ifPresent(stored -> file.write(new Stored(stored.digits(), 0)));
    }

    private Stored usable() {
        Stored stored = read().orElseThrow(
                        () -> new Problem("The rig has not been given the %s. %s".formatted(kind.word, remedy())));
        if (stored.failures() >= MOST_FAILURES) {
            throw new Problem("The %s has failed twice, and is not tried again. %s".formatted(kind.word, remedy()));
        }
        return stored;
    }

    private Optional<Stored> read() {
        try {
            return file.read();
        } catch (Problem whichMayQuoteTheDigits) {
            throw new Problem("%s cannot be read. %s".formatted(file.path(), remedy()));
        }
    }

    private String remedy() {
        return "Its owner can enter it with `physiclaw setup %s`.".formatted(kind.word);
    }
}
