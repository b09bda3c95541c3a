package io.physiclaw.simulator;

import io.physiclaw.simulator.mechanics.Glass;
import io.physiclaw.simulator.mechanics.Plotter;
import io.physiclaw.simulator.mechanics.TipFault;
import io.physiclaw.simulator.world.Dice;
import io.physiclaw.simulator.world.TablePoint;

/** What can go wrong between the board's pins and the glass. */
public record MechanicalFaults(Plotter plotter, Glass glass, Dice dice) {
    public void addTo(Faults faults) {
        faults.add("carriage-pushed", this::push, () -> {});
        faults.add("steps-lost", faulty -> plotter.stallFor(faulty ? dice.between(2, 10) : 0));
        faults.add("phone-rocking", glass::setRocking);
        faults.addAll(TipFault.class, plotter::set);
    }

    /** In a direction in which there is room. */
    private void push() {
        TablePoint from = plotter.state().position();
        TablePoint to;
        do {
            to = from.plus(TablePoint.polar(dice.between(2, 15), dice.plusOrMinus(Math.PI)));
        } while (!to.equals(to.withinTravel()));
        plotter.pushTo(to);
    }
}
