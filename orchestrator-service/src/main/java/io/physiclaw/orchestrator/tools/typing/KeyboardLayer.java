package io.physiclaw.orchestrator.tools.typing;

/** Which set of keys a keyboard shows. */
enum KeyboardLayer {
    LOWER,
    UPPER,
    SYMBOLS,
    MORE_SYMBOLS;

    /** The keys that change the layer. */
    enum Switch {
        SHIFT,
        TO_SYMBOLS,
        PAGE,
        TO_LETTERS
    }

    boolean hasLetters() {
        return this == LOWER || this == UPPER;
    }

    /** The first step on the way to another layer. */
    Switch towards(KeyboardLayer other) {
        if (hasLetters()) {
            return other.hasLetters() ? Switch.SHIFT : Switch.TO_SYMBOLS;
        }
        return other.hasLetters() ? Switch.TO_LETTERS : Switch.PAGE;
    }

    KeyboardLayer after(Switch key) {
        return switch (key) {
            case SHIFT -> this == LOWER ? UPPER : LOWER;
            case TO_SYMBOLS -> SYMBOLS;
            case PAGE -> this == SYMBOLS ? MORE_SYMBOLS : SYMBOLS;
            case TO_LETTERS -> LOWER;
        };
    }
}
