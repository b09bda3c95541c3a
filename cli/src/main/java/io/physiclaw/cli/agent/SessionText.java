package io.physiclaw.cli.agent;

import static io.physiclaw.cli.terminal.Terminal.plain;

import com.google.common.base.Ascii;
import io.physiclaw.proto.agent.Session;
import io.physiclaw.proto.agent.SessionDetail;
import io.physiclaw.proto.agent.SessionList;
import io.physiclaw.proto.agent.Tokens;
import io.physiclaw.proto.agent.Turn;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;

/** Sessions as a terminal shows them. */
public record SessionText(ZoneId zone) {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm");
    private static final String ROW = "%5s  %-16s  %-8s  %-7s  %5s  %9s  %s";
    private static final int LONGEST_LINE = 200;
    private static final int LONGEST_CELL = 60;

    public static String turn(Turn turn) {
        List<String> lines = new ArrayList<>();
        lines.add(shortened(turn.getNote(), LONGEST_LINE)
                + (total(turn.getTokens()) == 0 ? "" : "  (%s)".formatted(tokens(turn.getTokens()))));
        lines.add(shortened("> " + turn.getTool() + " " + turn.getArgumentsJson(), LONGEST_LINE));
        if (!turn.getResult().isEmpty()) {
            lines.add(shortened((turn.getFailed() ? "Failed: " : "") + turn.getResult(), LONGEST_LINE));
        }
        return "%3d  %s".formatted(turn.getNumber(), String.join("\n     ", lines));
    }

    public static String ending(Session session) {
        return "%s: %s\nSession %d: %d turns, %s."
                .formatted(
                        verdict(session),
                        plain(session.getRecap()),
                        session.getId(),
                        session.getTurns(),
                        tokens(session.getTokens()));
    }

    public String list(SessionList list) {
        List<String> lines = new ArrayList<>();
        lines.add(
                list.getSessionsCount() == 0
                        ? "No sessions yet. Start one with: physiclaw run \"TASK\""
                        : ROW.formatted("ID", "Started", "From", "Verdict", "Turns", "Tokens", "Task"));
        for (Session session : list.getSessionsList()) {
            lines.add(ROW.formatted(
                    session.getId(),
                    started(session),
                    session.getCause(),
                    verdict(session),
                    session.getTurns(),
                    total(session.getTokens()),
                    shortened(session.getTask(), LONGEST_CELL)));
        }
        lines.add("Today's budget: %d of %d tokens spent.".formatted(list.getTokensToday(), list.getTokensPerDay()));
        if (!list.getCostToday().isEmpty()) {
            lines.add("Today's cost: %s.".formatted(list.getCostToday()));
        }
        return String.join("\n", lines);
    }

    public String detail(SessionDetail detail) {
        Session session = detail.getSession();
        List<String> lines = new ArrayList<>();
        lines.add("%s, from %s: %s".formatted(started(session), session.getCause(), plain(session.getTask())));
        for (Turn turn : detail.getTurnsList()) {
            lines.add(turn(turn));
            if (!turn.getPicturePath().isEmpty()) {
                lines.add("     " + turn.getPicturePath());
            }
        }
        lines.add(ending(session));
        return String.join("\n", lines);
    }

    private String started(Session session) {
        return TIME.format(Instant.ofEpochMilli(session.getStartedEpochMs()).atZone(zone));
    }

    private static String verdict(Session session) {
        return session.getVerdict() == Session.Verdict.VERDICT_UNSPECIFIED
                ? "running"
                : session.getVerdict().name();
    }

    private static String tokens(Tokens tokens) {
        return "%d tokens in, %d of them cached, %d out%s"
                .formatted(
                        tokens.getInput(),
                        tokens.getCachedInput(),
                        tokens.getOutput(),
                        tokens.getCost().isEmpty() ? "" : ", " + tokens.getCost());
    }

    private static long total(Tokens tokens) {
        return tokens.getInput() + tokens.getOutput();
    }

    private static String shortened(String text, int longest) {
        return Ascii.truncate(plain(text), longest, "…");
    }
}
