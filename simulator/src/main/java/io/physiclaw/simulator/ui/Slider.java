package io.physiclaw.simulator.ui;

import com.google.common.primitives.Doubles;
import java.awt.Color;
import java.util.function.Consumer;

/** A whole number on a track. On iOS only the thumb moves it; on Android a tap or a drag anywhere along it does. */
public final class Slider {
    private final String title;
    private final int most;
    private final String unit;
    private double share;

    public Slider(String title, int value, int most, String unit) {
        this.title = title;
        this.most = most;
        this.unit = unit;
        share = (double) value / most;
    }

    public int value() {
        return (int) Math.round(share * most);
    }

    public void layOut(Page page) {
        Layer layer = page.body();
        boolean ios = page.navigator().ios();
        Box words = page.strip(40).inset(16, 0);
        layer.text(title, words, Style.BODY);
        layer.text(value() + unit, words, Style.BODY.in(Style.FAINT_INK).flushRight());
        Box line = page.strip(48);
        Box track = line.centred(line.width() - 96, 4);
        var knob = new Point(track.x() + share * track.width(), track.centre().y());
        Box thumb = Box.around(knob, ios ? 28 : 20, ios ? 28 : 20);
        layer.fill(track, 2, Style.RULE);
        layer.fill(track.leftPart(knob.x() - track.x()), 2, Style.ACCENT);
        if (ios) {
            layer.fill(thumb.inset(-1.5, -1.5).shifted(0, 1), 16, new Color(0, 0, 0, 45));
        }
        layer.fill(thumb, thumb.width() / 2, ios ? Color.WHITE : Style.ACCENT);
        layer.nameIcon("slider", thumb);
        if (ios) {
            double before = share;
            layer.grip(
                    Grip.Kind.TRACKING,
                    thumb.inset(-4, -4),
                    (start, tip, step) -> moveTo(before + (tip.x() - start.x()) / track.width()));
        } else {
            Consumer<Point> jump = point -> moveTo((point.x() - track.x()) / track.width());
            layer.at(Press.TAP, track.inset(-16, -16), jump);
            layer.grip(Grip.Kind.SIDEWAYS, track.inset(-16, -16), (start, tip, step) -> jump.accept(tip));
        }
    }

    private void moveTo(double wanted) {
        share = Doubles.constrainToRange(wanted, 0, 1);
    }
}
