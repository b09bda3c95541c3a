package io.physiclaw.common;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;

/** Ends a process that the {@code physiclaw} command started when that command is gone, even if it was killed. */
public final class Supervision {
    /** Set by a parent that holds this process's standard input open for as long as it should run. */
    public static final String PROPERTY = "physiclaw.supervised";

    private Supervision() {}

    public static void exitWithParent() {
        if (Boolean.getBoolean(PROPERTY)) {
            DaemonThreads.start("parent-watcher", Supervision::exitAtEndOfInput);
        }
    }

    @SuppressWarnings("SystemExitOutsideMain")
    private static void exitAtEndOfInput() {
        try {
            System.in.transferTo(OutputStream.nullOutputStream());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            System.exit(0);
        }
    }
}
