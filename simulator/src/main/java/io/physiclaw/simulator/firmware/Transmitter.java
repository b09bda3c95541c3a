package io.physiclaw.simulator.firmware;

import java.util.SplittableRandom;

/** The wire from the board to the host. */
final class Transmitter {
    /** Ten bits at 115200 baud. */
    static final long BYTE_MICROS = 87;

    private static final int LONGEST_FRAGMENT = 24;
    private static final int LONGEST_GAP_MICROS = 2000;

    private final Timeline timeline;
    private final Cable cable;
    private final boolean fragments;
    private final SplittableRandom random = new SplittableRandom(0);
    private long freeAt;

    Transmitter(Timeline timeline, boolean fragments, Cable cable) {
        this.timeline = timeline;
        this.fragments = fragments;
        this.cable = cable;
        freeAt = timeline.now();
    }

    void println(String line) {
        print((line + "\r\n").repeat(cable.copiesOf(line)));
    }

    void print(String text) {
        for (int from = 0; from < text.length(); ) {
            int to = fragments ? Math.min(text.length(), from + 1 + random.nextInt(LONGEST_FRAGMENT)) : text.length();
            String piece = text.substring(from, to);
            long gap = fragments ? random.nextInt(LONGEST_GAP_MICROS) : 0;
            freeAt = Math.max(freeAt, timeline.now()) + gap + piece.length() * BYTE_MICROS;
            timeline.at(freeAt, () -> cable.toHost(piece));
            from = to;
        }
    }
}
