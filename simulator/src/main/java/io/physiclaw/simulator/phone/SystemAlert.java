package io.physiclaw.simulator.phone;

import io.physiclaw.simulator.ui.Alert;
import io.physiclaw.simulator.ui.Box;
import io.physiclaw.simulator.ui.Layer;
import io.physiclaw.simulator.ui.Menu;
import io.physiclaw.simulator.ui.Paintings;
import io.physiclaw.simulator.ui.Point;
import io.physiclaw.simulator.ui.Press;
import java.util.List;
import java.util.Optional;

/** An alert of the system's own. It lies over whatever is in front, and takes every touch until it is closed. */
final class SystemAlert implements Surface {
    private static final Alert LOW_BATTERY = new Alert(
            "20% of the battery remains.",
            List.of(new Menu.Choice("Low Power Mode", () -> {}), new Menu.Choice("Close", () -> {})));

    private final Box screen;
    private final Surface under;
    private boolean shown;

    SystemAlert(Box screen, Surface under) {
        this.screen = screen;
        this.under = under;
    }

    void setShown(boolean wanted) {
        shown = wanted;
    }

    Surface front() {
        return shown ? this : under;
    }

    @Override
    public void press(Press press, Point point) {
        layOut().actionAt(press, point).ifPresent(Runnable::run);
    }

    @Override
    public View view() {
        View covered = under.view();
        Layer alert = layOut();
        return new View(
                covered.name() + "/" + LOW_BATTERY.name(),
                Paintings.Stack.of(covered.painting(), alert.painting()),
                alert.elements(),
                covered.darkTop(),
                covered.darkBottom(),
                Optional.empty());
    }

    private Layer layOut() {
        return LOW_BATTERY.layOut(screen, () -> shown = false);
    }
}
