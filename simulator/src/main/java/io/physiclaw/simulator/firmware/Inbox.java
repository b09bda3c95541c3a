package io.physiclaw.simulator.firmware;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;

/** The receive buffer, and the line that is being gathered from it. */
final class Inbox {
    private static final char EDITOR_OFF = 0x0C;
    private static final char ERASE_LINE = 0x15;
    private static final int LONGEST_KEPT = 1024;

    private final Dialect dialect;
    private final Transmitter out;
    private final Queue<Character> buffer = new ArrayDeque<>();
    private final StringBuilder line = new StringBuilder();
    private boolean telnet;
    private boolean echoing;
    private char previous;

    Inbox(Dialect dialect, Transmitter out) {
        this.dialect = dialect;
        this.out = out;
    }

    /** FluidNC's network channel has no line editor, and counts CRLF once. */
    void useTelnet(boolean telnet) {
        this.telnet = telnet;
    }

    /** A byte that finds the buffer full is lost without a word. */
    void offer(char received) {
        if (buffer.size() < (dialect.runsOnAvr() ? 128 : 256)) {
            buffer.add(received);
        }
    }

    Optional<String> nextLine() {
        while (!buffer.isEmpty()) {
            char next = buffer.remove();
            boolean endOfCrLf = telnet && previous == '\r' && next == '\n';
            previous = next;
            if (next != '\r' && next != '\n') {
                gather(next);
            } else if (!endOfCrLf) {
                echo("\r\n");
                String complete = line.toString();
                line.setLength(0);
                return Optional.of(complete);
            }
        }
        return Optional.empty();
    }

    /** On FluidNC the next whole line outlives a soft reset, and so does half a line in the line editor. */
    void softReset() {
        List<Character> waiting = List.copyOf(buffer);
        buffer.clear();
        if (dialect.isFluidNc()) {
            buffer.addAll(waiting.subList(0, waiting.indexOf('\n') + 1));
        }
        if (!hasEditor()) {
            line.setLength(0);
        }
    }

    void reboot() {
        buffer.clear();
        line.setLength(0);
        echoing = false;
    }

    private void gather(char next) {
        if (hasEditor() && next < ' ') {
            edit(next);
        } else if (line.length() < LONGEST_KEPT) {
            line.append(next);
            echo(String.valueOf(next));
        }
    }

    private void edit(char control) {
        boolean wasEchoing = echoing;
        echoing = control != EDITOR_OFF;
        if (!wasEchoing) {
            echo(line.toString());
        }
        if (control == ERASE_LINE) {
            echo("\b \b".repeat(line.length()));
            line.setLength(0);
        }
    }

    private void echo(String text) {
        if (echoing && hasEditor()) {
            out.print(text);
        }
    }

    private boolean hasEditor() {
        return dialect.isFluidNc() && !telnet;
    }
}
