package io.physiclaw.common.settings;

import io.physiclaw.common.Problem;

/** A setting has a value that is not allowed. */
final class InvalidSetting extends Problem {
    private final String key;

    InvalidSetting(String key, String explanation) {
        super(explanation);
        this.key = key;
    }

    String key() {
        return key;
    }
}
