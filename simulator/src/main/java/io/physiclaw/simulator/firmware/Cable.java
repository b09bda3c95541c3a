package io.physiclaw.simulator.firmware;

import java.util.EnumSet;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What lies between the host and the board, and what can go wrong on it. */
final class Cable {
    private static final Pattern STRIKE = Pattern.compile("M3[^\n]*\n");
    private static final int MOST_DROPPED_BYTES = 3;

    private final Timeline timeline;
    private final Consumer<String> board;
    private final Consumer<String> host;
    private final Set<Fault> faults = EnumSet.noneOf(Fault.class);
    private final SplittableRandom random;
    private Runnable hangUp = () -> {};
    private long latency;
    private long boardHearsAt;
    private long hostHearsAt;

    Cable(Timeline timeline, long seed, Consumer<String> board, Consumer<String> host) {
        this.timeline = timeline;
        this.board = board;
        this.host = host;
        random = new SplittableRandom(seed);
        boardHearsAt = timeline.now();
        hostHearsAt = timeline.now();
    }

    void onHangUp(Runnable listener) {
        hangUp = listener;
    }

    boolean isWhole() {
        return !faults.contains(Fault.CABLE_PULLED) && !faults.contains(Fault.PORT_TAKEN);
    }

    void inject(Fault fault) {
        faults.add(fault);
        if (fault == Fault.SERIAL_SLOW) {
            latency = random.nextLong(50_000, 400_000);
        }
        if (!isWhole()) {
            hangUp.run();
        }
    }

    void clear(Fault fault) {
        faults.remove(fault == Fault.CABLE_PULLED_IN_STRIKE && !faults.contains(fault) ? Fault.CABLE_PULLED : fault);
        if (fault == Fault.SERIAL_SLOW) {
            latency = 0;
        }
    }

    void toBoard(String written) {
        if (!isWhole()) {
            return;
        }
        Matcher strike = STRIKE.matcher(written);
        if (faults.contains(Fault.CABLE_PULLED_IN_STRIKE) && strike.find()) {
            faults.remove(Fault.CABLE_PULLED_IN_STRIKE);
            boardHearsAt = deliver(written.substring(0, strike.end()), board, boardHearsAt);
            inject(Fault.CABLE_PULLED);
        } else {
            boolean garbles = written.contains("\n") && faults.remove(Fault.BYTES_DROPPED);
            boardHearsAt = deliver(garbles ? garbled(written) : written, board, boardHearsAt);
        }
    }

    void toHost(String sent) {
        if (isWhole()) {
            hostHearsAt = deliver(sent, host, hostHearsAt);
        }
    }

    /** How many times the host gets a line that the board prints. */
    int copiesOf(String line) {
        if (line.equals("ok") && faults.remove(Fault.OK_LOST)) {
            return 0;
        }
        return line.equals("ok") && faults.remove(Fault.OK_DOUBLED) ? 2 : 1;
    }

    private String garbled(String written) {
        int from = random.nextInt(written.length());
        return new StringBuilder(written)
                .delete(from, from + 1 + random.nextInt(MOST_DROPPED_BYTES))
                .toString();
    }

    /** Nothing overtakes what was sent before it. Returns when it arrives. */
    private long deliver(String bytes, Consumer<String> receiver, long notBefore) {
        long arrival = Math.max(notBefore, timeline.now() + latency);
        if (latency == 0 && notBefore <= timeline.now()) {
            receiver.accept(bytes);
        } else {
            timeline.at(arrival, () -> receiver.accept(bytes));
        }
        return arrival;
    }
}
