package io.physiclaw.simulator.keyboard;

import io.physiclaw.simulator.ui.Box;
import io.physiclaw.simulator.ui.Editor;
import io.physiclaw.simulator.ui.Layer;
import io.physiclaw.simulator.ui.Point;
import io.physiclaw.simulator.ui.Press;
import io.physiclaw.simulator.ui.Style;
import io.physiclaw.simulator.world.Glide;
import io.physiclaw.simulator.world.Micros;
import io.physiclaw.simulator.world.Timers;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The system's keyboard, which is up while it has an editor. */
public final class Keyboard {
    private static final double STRIP = 45;
    private static final long DOUBLE_SHIFT = 400 * Micros.MILLISECOND;

    /** @param layer letters, numbers or symbols */
    public record State(
            String name, boolean shown, String layer, boolean shifted, boolean capsLock, String composing) {}

    private final Box screen;
    private final double navigationBar;
    private final Timers timers;
    private final Timers.Timer sinceShift;
    private final Glide sunk;
    private final BackspaceRepeat repeat;
    private Design design;
    private InputMethod method;
    private @Nullable Editor editor;
    private Key.Kind layer = Key.Kind.LETTERS;
    private boolean shiftFlipped;
    private boolean capsLock;
    private @Nullable Key held;

    public Keyboard(boolean ios, Box screen, double navigationBar, Timers timers) {
        design = Design.usualOn(ios);
        repeat = ios ? BackspaceRepeat.IOS : BackspaceRepeat.ANDROID;
        this.screen = screen;
        this.navigationBar = navigationBar;
        this.timers = timers;
        sinceShift = timers.timer();
        sunk = new Glide(timers);
        method = new English(timers);
    }

    public void choose(Design chosen) {
        design = chosen;
        reset();
    }

    public void serve(@Nullable Editor focused) {
        if (!Objects.equals(editor, focused)) {
            editor = focused;
            reset();
            sunk.jumpTo(1);
            sunk.sendTo(0);
        }
    }

    /** The part of the screen that it takes when it is up. */
    public Box area() {
        return screen.bottomPart(STRIP + keysHeight() + design.look().chin() + navigationBar);
    }

    public boolean covers(Point point) {
        return editor != null && area().contains(point);
    }

    public boolean dark() {
        return Style.dark(design.look().tray());
    }

    public State state() {
        return new State(
                design.name(),
                editor != null,
                layer.name().toLowerCase(Locale.ROOT),
                shifted(),
                capsLock,
                method.composing());
    }

    public Layer layOut() {
        var picture = new Layer();
        if (editor != null) {
            Editor target = editor;
            double drop = sunk.value() * area().height();
            Box tray = area().shifted(0, drop);
            var caps = new KeyCaps(picture, design, shifted(), capsLock);
            caps.addTray(tray, navigationBar);
            caps.addStrip(tray.topPart(STRIP), method.suggestions(target), word -> method.accept(target, word));
            keys(drop).forEach(caps::add);
            Optional.ofNullable(held).ifPresent(caps::addPopUp);
        }
        return picture;
    }

    /** Shows which key is under the tip. */
    public void hold(Point point) {
        held = keyAt(point).orElse(null);
    }

    /** A held Backspace does its repeats now, since only the lift says for sure how long it was held. */
    public void release(long heldFor) {
        if (held != null && held.kind() == Key.Kind.BACKSPACE && editor != null) {
            repeat.run(heldFor, method, editor);
        }
        held = null;
    }

    public void press(Press press, Point point) {
        Optional<Key> key = keyAt(point);
        if (key.isPresent() && editor != null) {
            strike(key.get(), press, editor);
        } else {
            layOut().actionAt(press, point).ifPresent(Runnable::run);
        }
    }

    private void strike(Key key, Press press, Editor target) {
        boolean secondShift = sinceShift.running();
        sinceShift.cancel();
        switch (key.kind()) {
            case CHARACTER ->
                type(target, press == Press.LONG_PRESS && !key.hint().isEmpty() ? key.hint() : key.label());
            case SPACE -> type(target, " ");
            case BACKSPACE -> method.backspace(target);
            case ENTER -> method.enter(target);
            case LETTERS, NUMBERS, SYMBOLS -> layer = key.kind();
            case SHIFT -> sinceShift.runFor(DOUBLE_SHIFT);
            case EMOJI -> {}
        }
        if (key.kind() == Key.Kind.SHIFT) {
            shiftFlipped = capsLock ? method.wantsCapital(target) : !shiftFlipped;
            capsLock = secondShift && !capsLock;
        } else {
            shiftFlipped = false;
        }
    }

    private void type(Editor target, String character) {
        method.type(target, character);
        if (design.returnsAfter().contains(character)) {
            layer = Key.Kind.LETTERS;
        }
    }

    private boolean shifted() {
        return editor != null && (capsLock || method.wantsCapital(editor) != shiftFlipped);
    }

    /** The nearest key wins, so the gaps between keys are not dead. */
    private Optional<Key> keyAt(Point point) {
        return keysArea().inset(-3, 0).contains(point)
                ? keys(0).stream().min(Comparator.comparingDouble(key -> key.distanceTo(point)))
                : Optional.empty();
    }

    private List<Key> keys(double drop) {
        boolean capitals = layer == Key.Kind.LETTERS && shifted();
        return design.layout().keys(layer, keysArea().shifted(0, drop)).stream()
                .map(key -> {
                    String label = key.kind() == Key.Kind.CHARACTER ? method.localised(key.label()) : key.label();
                    return new Key(
                            key.kind(), capitals ? label.toUpperCase(Locale.ROOT) : label, key.hint(), key.cell());
                })
                .toList();
    }

    private Box keysArea() {
        return area().topPart(keysHeight()).shifted(0, STRIP).inset(1, 0);
    }

    private double keysHeight() {
        return design.layout().rowCount() * design.look().rowPitch();
    }

    private void reset() {
        method = design.composes() ? new Pinyin() : new English(timers);
        layer = Key.Kind.LETTERS;
        shiftFlipped = false;
        capsLock = false;
        held = null;
    }
}
