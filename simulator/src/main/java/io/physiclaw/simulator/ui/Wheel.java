package io.physiclaw.simulator.ui;

import com.google.common.primitives.Doubles;
import com.google.common.primitives.Ints;
import java.awt.Color;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A column of a picker: on iOS a drum whose rows flatten and fade, and on Android three rows between two rules. */
public final class Wheel {
    public static final double HEIGHT = 216;
    private static final double IOS_PITCH = 32;
    private static final double ANDROID_PITCH = 60;
    private static final double DRUM_RADIUS = 92;
    private static final double ANDROID_FASTEST = 1000;

    private final List<String> labels;
    private final boolean loops;
    private final int first;
    private @Nullable Scroll scroll;
    private double pitch = 1;

    public Wheel(List<String> labels, boolean loops, int first) {
        this.labels = labels;
        this.loops = loops;
        this.first = first;
    }

    /** From 00 to one less than the count, and round again. */
    public static Wheel counting(int count, int first) {
        return new Wheel(
                IntStream.range(0, count)
                        .mapToObj(number -> String.format(Locale.ROOT, "%02d", number))
                        .toList(),
                true,
                first);
    }

    /** Lays them side by side in the next strip, behind one band on iOS. */
    public static void layOut(Page page, double widthOfEach, Wheel... wheels) {
        Box strip = page.strip(HEIGHT);
        if (page.navigator().ios()) {
            page.body().fill(strip.centred(strip.width() - 32, 34), 8, new Color(0xEEEEF0));
        }
        Box all = strip.centred(widthOfEach * wheels.length, HEIGHT);
        for (int i = 0; i < wheels.length; i++) {
            wheels[i].layOut(page, all.column(i, wheels.length));
        }
    }

    public String value() {
        return labelAt(Math.round(position()));
    }

    private void layOut(Page page, Box box) {
        boolean ios = page.navigator().ios();
        Scroll turning = scroll == null ? attach(page.navigator()) : scroll;
        Layer layer = page.body();
        int reach = ios ? 4 : 2;
        for (long row = Math.round(position()) - reach; row <= Math.round(position()) + reach; row++) {
            if (loops || (row >= 0 && row < labels.size())) {
                double target = row * pitch;
                addRow(layer, labelAt(row), box, target - turning.offset(), ios)
                        .ifPresent(line -> layer.on(Press.TAP, line, () -> turning.glideTo(target)));
            }
        }
        if (!ios) {
            Box band = box.centred(box.width() - 16, 50);
            layer.fill(band.topPart(2), 0, Color.GRAY);
            layer.fill(band.bottomPart(2), 0, Color.GRAY);
        }
        layer.grip(Grip.Kind.UPRIGHT, box, new Turning(turning, ios ? Double.MAX_VALUE : ANDROID_FASTEST));
    }

    private static Optional<Box> addRow(Layer layer, String label, Box box, double along, boolean ios) {
        double angle = ios ? along / DRUM_RADIUS : 0;
        if (Math.abs(angle) > 1.45 || (!ios && Math.abs(along) > 1.4 * ANDROID_PITCH)) {
            return Optional.empty();
        }
        Box line = box.centred(box.width(), (ios ? IOS_PITCH : ANDROID_PITCH) * Math.cos(angle))
                .shifted(0, ios ? DRUM_RADIUS * Math.sin(angle) : along);
        int grey = Math.abs(along) < 16 ? 20 : (int) Math.min(232, 135 + Math.abs(along) * (ios ? 0.7 : 0.5));
        var row = new Layer();
        row.text(label, line, new Style(ios ? 22 : 18, new Color(grey, grey, grey), 0.5));
        layer.add(new Paintings.Flattened(row.painting(), line.centre().y(), Math.cos(angle)));
        if (Math.abs(angle) < 1.2) {
            Element words = row.elements().get(0);
            layer.name(
                    words.text(),
                    words.box().centred(words.box().width(), words.box().height() * Math.cos(angle)));
        }
        return Optional.of(line);
    }

    private Scroll attach(Navigator navigator) {
        Scroll made = navigator.newScroll();
        pitch = navigator.ios() ? IOS_PITCH : ANDROID_PITCH;
        if (loops) {
            made.loop();
        } else {
            made.fit((labels.size() - 1) * pitch, false);
        }
        made.snapTo(pitch);
        made.jumpTo(first * pitch);
        scroll = made;
        return made;
    }

    private double position() {
        return scroll == null ? first : scroll.offset() / pitch;
    }

    private String labelAt(long row) {
        return labels.get(
                loops ? Math.floorMod(row, labels.size()) : Ints.constrainToRange((int) row, 0, labels.size() - 1));
    }

    private record Turning(Scroll scroll, double fastest) implements Grip {
        @Override
        public boolean stop() {
            return scroll.stop();
        }

        @Override
        public void move(Point start, Point tip, double step) {
            scroll.move(start, tip, step);
        }

        @Override
        public void letGo(double speed) {
            scroll.letGo(Doubles.constrainToRange(speed, -fastest, fastest));
        }
    }
}
