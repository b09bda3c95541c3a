package io.physiclaw.mocks;

/** A request that the provider would not take. */
final class Rejection extends RuntimeException {
    final int status;

    Rejection(int status, String message) {
        super(message);
        this.status = status;
    }

    static void rejectIf(boolean broken, String message) {
        if (broken) {
            throw new Rejection(400, message);
        }
    }
}
