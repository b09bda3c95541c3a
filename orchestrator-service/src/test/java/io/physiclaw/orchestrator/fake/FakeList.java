package io.physiclaw.orchestrator.fake;

import static io.physiclaw.orchestrator.phone.Views.at;

import com.google.common.primitives.Doubles;
import io.physiclaw.orchestrator.phone.Views;
import io.physiclaw.proto.vision.Screen;
import io.physiclaw.proto.vision.View;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** A list between a title and a tab bar. Boxes jitter, and a row that an edge cuts is misread. */
public final class FakeList {
    private static final double SLOP = 0.012;

    public double top = 0.16;
    public double bottom = 0.9;
    public double pitch = 0.055;
    public double offset;

    /** How much further than the tip it goes, even after a rest. */
    public double overshoot = 1;

    public UnaryOperator<View> dressing = UnaryOperator.identity();
    public Runnable afterSwipe = () -> {};

    private final TestRig rig;
    private final List<String> rows;
    private final Random jitter = new Random(1);

    public FakeList(TestRig rig, List<String> rows) {
        this.rig = rig;
        this.rows = rows;
        FeltTouch.onEach(rig, this::feel);
    }

    public static List<String> numbered(int count) {
        return IntStream.rangeClosed(1, count).mapToObj(i -> "Parcel " + i).toList();
    }

    public void show() {
        rig.show(screen());
    }

    private void feel(FeltTouch contact) {
        double before = offset;
        if (contact.start().y() > top && contact.start().y() < bottom && Math.abs(contact.downward()) > SLOP) {
            double travel = contact.downward() - Math.copySign(SLOP, contact.downward());
            offset = Doubles.constrainToRange(
                    offset - travel * (contact.restsBeforeLifting() ? overshoot : 3),
                    0,
                    Math.max(0, rows.size() * pitch - (bottom - top)));
        }
        UnaryOperator<View> dressed = dressing;
        afterSwipe.run();
        if (offset != before || !dressing.equals(dressed)) {
            rig.arm.screen = screen();
        }
    }

    private FakeScreen screen() {
        View view = Scenes.of(Screen.Kind.APP, at(0.5, 0.1, "Deliveries"), at(0.2, 0.96, "Sent"));
        for (int i = 0; i < rows.size(); i++) {
            double y = top + (i + 0.5) * pitch - offset + (jitter.nextDouble() - 0.5) * 0.004;
            double inside = Math.min(y - top, bottom - y);
            if (inside > 0) {
                view = Views.with(view, at(0.4, y, inside < 0.01 ? "Darool" : rows.get(i)));
            }
        }
        return FakeScreen.of(dressing.apply(view));
    }
}
