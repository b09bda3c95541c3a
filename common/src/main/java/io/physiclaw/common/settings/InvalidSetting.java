package io.physiclaw.common.settings;

import io.physiclaw.common.Problem;

/** A value that its setting does not take. */
final class InvalidSetting extends Problem {
    private static final long serialVersionUID = 1L;

    private final String key;

    InvalidSetting(String key, String explanation) {
        super(explanation);
        this.key = key;
    }

    String key() {
        return key;
    }
}
