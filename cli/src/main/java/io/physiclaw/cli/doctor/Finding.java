package io.physiclaw.cli.doctor;

import io.physiclaw.cli.process.ServiceKind;
import io.physiclaw.cli.terminal.Terminal;
import java.util.Locale;

/** @param detail what was found and, unless all is well, the fix */
public record Finding(String subject, Level level, String detail) {
    public enum Level {
        OK,
        /** Worth knowing, but nothing is broken. */
        NOTE,
        FAILED
    }

    public static Finding ok(String subject, String detail) {
        return new Finding(subject, Level.OK, detail);
    }

    public static Finding answers(ServiceKind service) {
        return ok(service.toString(), "It answers.");
    }

    public static Finding note(String subject, String detail) {
        return new Finding(subject, Level.NOTE, detail);
    }

    public static Finding failed(String subject, String detail) {
        return new Finding(subject, Level.FAILED, detail);
    }

    public String line() {
        return "%-20s  %-6s  %s"
                .formatted(
                        subject,
                        level == Level.FAILED ? level : level.name().toLowerCase(Locale.ROOT),
                        Terminal.plain(detail))
                .strip();
    }
}
