package io.physiclaw.simulator.phone;

import io.physiclaw.simulator.RigFlaws;
import io.physiclaw.simulator.apps.Apps;
import io.physiclaw.simulator.ui.Element;
import io.physiclaw.simulator.world.Dice;
import io.physiclaw.simulator.world.Fraction;
import io.physiclaw.simulator.world.Micros;
import io.physiclaw.simulator.world.TouchPhase;
import java.util.List;

/** Works a phone on a clock of its own, and lets each animation finish. */
public final class Finger {
    public final Phone phone;
    final RigFlaws rig;
    private long now = Micros.now() + 3600 * Micros.SECOND;

    public Finger(Platform platform) {
        rig = RigFlaws.draw(1, platform, 1500);
        phone = new Phone(rig.phone(), rig.browser(), Apps.install(), new Dice(1, "wallpaper"));
        pass(0);
    }

    public String screen() {
        return phone.truth().screen();
    }

    public List<String> texts() {
        return phone.truth().elements().stream()
                .filter(element -> element.kind() == Element.Kind.TEXT)
                .map(PhoneTruth.Listed::text)
                .toList();
    }

    public <T> T state(String app, Class<T> type) {
        return type.cast(phone.truth().apps().get(app));
    }

    public String clipboard() {
        return state("clipboard", Clipboard.State.class).text();
    }

    /** The last element with this text, which is the caption where an icon has the same name. */
    public Fraction find(String text) {
        return phone.truth().elements().stream()
                .filter(element -> element.text().equals(text))
                .reduce((first, second) -> second)
                .orElseThrow(() -> new AssertionError(text + " is not among " + texts()))
                .centre();
    }

    public Fraction findFirst(String text) {
        return phone.truth().elements().stream()
                .filter(element -> element.text().equals(text))
                .findFirst()
                .orElseThrow(() -> new AssertionError(text + " is not among " + texts()))
                .centre();
    }

    public void tap(String... texts) {
        for (String text : texts) {
            press(find(text), 90, 1000);
        }
    }

    /** At a typist's pace. */
    public void keys(String... labels) {
        for (String label : labels) {
            press(find(label), 90, 350);
        }
    }

    public void doubleTap(Fraction place) {
        press(place, 90, 100);
        press(place, 90, 1000);
    }

    public void home() {
        if (rig.phone().platform().hasButtons()) {
            tap("home");
        } else {
            swipe(new Fraction(0.5, 0.98), new Fraction(0.5, 0.3), 80, 60);
        }
    }

    public void openNotes() {
        swipe(new Fraction(0.85, 0.6), new Fraction(0.15, 0.6), 80, 60);
        tap("Notes");
    }

    public void press(Fraction place, int ms, int thenWaitMs) {
        phone.sense(TouchPhase.DOWN, place, now);
        pass(ms);
        phone.sense(TouchPhase.UP, place, now);
        pass(thenWaitMs);
    }

    public void swipe(Fraction from, Fraction to, int holdBeforeMs, int holdAfterMs) {
        slide(from, to, holdBeforeMs, holdAfterMs);
        pass(5000);
    }

    /** Rests before it lifts, so nothing coasts. */
    public void drag(Fraction from, double rightPt, double downPt, int holdBeforeMs) {
        var to = new Fraction(
                from.x() + rightPt / rig.phone().width(),
                from.y() + downPt / rig.phone().height());
        swipe(from, to, holdBeforeMs, 200);
    }

    /** Holds, moves for 300 ms, holds again and lifts. */
    public void slide(Fraction from, Fraction to, int holdBeforeMs, int holdAfterMs) {
        phone.sense(TouchPhase.DOWN, from, now);
        pass(holdBeforeMs);
        for (int step = 1; step <= 60; step++) {
            pass(5);
            double done = step / 60.0;
            var place = new Fraction(from.x() + done * (to.x() - from.x()), from.y() + done * (to.y() - from.y()));
            phone.sense(TouchPhase.MOVE, place, now);
        }
        pass(holdAfterMs);
        phone.sense(TouchPhase.UP, to, now);
    }

    public void pass(int ms) {
        now += ms * Micros.MILLISECOND;
        phone.advanceTo(now);
    }
}
