package io.physiclaw.arm.grbl;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.physiclaw.arm.wire.Wire;
import java.io.IOException;
import java.lang.System.Logger.Level;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Pairs each line sent with its one reply. One thread sends and reads, and any thread may {@link #abort}. */
final class BoardConversation {
    /** How much later than expected a reply may be. */
    static final long PATIENCE_MS = 3000;

    static final String RESET = "\u0018";
    static final String HOLD = "!";
    static final String RESUME = "~";
    static final String STATUS_QUERY = "?";

    private static final System.Logger LOG = System.getLogger(BoardConversation.class.getName());
    private static final int LONGEST_LINE = 512;

    private final Wire wire;
    private final LongSupplier clockMs;
    private final byte[] buffer = new byte[256];
    private final StringBuilder unfinished = new StringBuilder();
    private final Queue<BoardReply> unread = new ArrayDeque<>();
    private long lastReadBeganMs = Long.MIN_VALUE;
    private volatile @Nullable String abortedBecause;

    BoardConversation(Wire wire, LongSupplier clockMs) {
        this.wire = wire;
        this.clockMs = clockMs;
    }

    /** On the same wire, and not aborted. */
    BoardConversation afresh() {
        return new BoardConversation(wire, clockMs);
    }

    long nowMs() {
        return clockMs.getAsLong();
    }

    /** Sends one line, and returns what the board printed before its {@code ok}. */
    List<String> ask(String line, long expectedMs) {
        write(line + "\n");
        return awaitOk(line, nowMs() + expectedMs);
    }

    List<String> awaitOk(String line, long expectedAtMs) {
        var printed = new ArrayList<String>();
        while (true) {
            BoardReply reply = nextInStep(expectedAtMs);
            if (reply instanceof BoardReply.Ok) {
                return printed;
            } else if (reply instanceof BoardReply.Refused refused) {
                throw new BoardFault.Rejected(line, refused.code());
            } else if (reply instanceof BoardReply.Text text) {
                printed.add(text.text());
            }
        }
    }

    /** Only while no line awaits its reply. */
    Status status() {
        return statusAfter("");
    }

    /** Once this returns, the board has taken those realtime bytes, though the report may be from just before. */
    Status statusAfter(String realtime) {
        write(realtime + STATUS_QUERY);
        long askedAt = nowMs();
        while (true) {
            BoardReply reply = nextInStep(askedAt);
            if (reply instanceof Status status) {
                return status;
            } else if (reply instanceof BoardReply.Ok || reply instanceof BoardReply.Refused) {
                throw new BoardFault.LostStep(
                        "The board answered a line that was not sent. Check the cable, and close other G-code senders.");
            }
        }
    }

    synchronized void write(String bytes) {
        requireNotAborted();
        try {
            wire.write(bytes.getBytes(ISO_8859_1));
        } catch (IOException e) {
            throw lostLink(e);
        }
    }

    /** Whatever comes within the time, as it comes. */
    Iterable<BoardReply> listen(long ms) {
        long deadlineMs = nowMs() + ms;
        return () -> Stream.generate(() -> next(deadlineMs))
                .takeWhile(Optional::isPresent)
                .map(Optional::orElseThrow)
                .iterator();
    }

    /** Nothing is written after these bytes. */
    synchronized void abort(String reason, String lastBytes) {
        if (abortedBecause == null) {
            abortedBecause = reason;
            try {
                wire.write(lastBytes.getBytes(ISO_8859_1));
            } catch (IOException e) {
                LOG.log(Level.DEBUG, "The stop could not be sent", e);
            }
        }
    }

    BoardFault silence() {
        return BoardFault.silent(wire.adviceOnSilence());
    }

    private BoardReply nextInStep(long expectedAtMs) {
        BoardReply reply = next(expectedAtMs + PATIENCE_MS).orElseThrow(this::silence);
        if (reply instanceof BoardReply.Banner || reply instanceof BoardReply.Booting) {
            throw BoardFault.restarted();
        }
        if (reply instanceof BoardReply.Alarm alarm) {
            throw BoardFault.alarm(alarm.code());
        }
        return reply;
    }

    /** Empty if the deadline passes first. */
    private Optional<BoardReply> next(long deadlineMs) {
        // One read that begins after the deadline keeps a pause of this process from being blamed on the board.
        while (unread.isEmpty() && lastReadBeganMs < deadlineMs) {
            lastReadBeganMs = nowMs();
            receive();
        }
        requireNotAborted();
        return Optional.ofNullable(unread.poll());
    }

    private void receive() {
        requireNotAborted();
        try {
            int count = wire.read(buffer);
            for (int i = 0; i < count; i++) {
                take((char) Byte.toUnsignedInt(buffer[i]));
            }
        } catch (IOException e) {
            throw lostLink(e);
        }
    }

    private void take(char received) {
        if (received == '\n' || unfinished.length() == LONGEST_LINE) {
            unread.add(BoardReply.parse(unfinished.toString().strip()));
            unfinished.setLength(0);
        } else {
            unfinished.append(received);
        }
    }

    private void requireNotAborted() {
        String reason = Thread.currentThread().isInterrupted() ? "The link is being closed." : abortedBecause;
        if (reason != null) {
            throw new BoardFault(reason);
        }
    }

    private static BoardFault lostLink(IOException cause) {
        return new BoardFault(
                "The link to the board was lost (%s). Check its cable or network.".formatted(cause.getMessage()));
    }
}
