package io.physiclaw.simulator;

import io.physiclaw.common.Problem;
import io.physiclaw.simulator.browser.WebView;
import io.physiclaw.simulator.mechanics.Glass;
import io.physiclaw.simulator.mechanics.Plotter;
import io.physiclaw.simulator.phone.Phone;
import io.physiclaw.simulator.world.Dice;
import io.physiclaw.simulator.world.TablePoint;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.function.Supplier;

/** What a person does at the rig. */
public final class Hands {
    private static final double CARELESSNESS_MM = 5;

    private final Phone phone;
    private final Plotter plotter;
    private final Glass glass;
    private final Supplier<WebView> webViews;
    private final Dice dice;

    Hands(Phone phone, Plotter plotter, Glass glass, Supplier<WebView> webViews, Dice dice) {
        this.phone = phone;
        this.plotter = plotter;
        this.glass = glass;
        this.webViews = webViews;
        this.dice = dice;
    }

    /** As if its QR code were scanned. */
    public void openPage(String url) {
        String refusal = "The phone opens only addresses of the form http://host:port/path.";
        try {
            var address = new URI(url.strip());
            if (!"http".equals(address.getScheme()) || address.getHost() == null || address.getPort() > 65535) {
                throw new Problem(refusal);
            }
            phone.openPage(address, webViews.get());
        } catch (URISyntaxException e) {
            throw new Problem(refusal, e);
        }
    }

    /** Pushes the carriage to about the middle of the browser's viewport. */
    public synchronized void placeTip() {
        plotter.pushTo(
                glass.placement().toTable(phone.middleOfViewport()).plus(anyWay(dice.between(0, CARELESSNESS_MM))));
    }

    public void goHome() {
        phone.goHome();
    }

    /** Knocks the carriage 2 to 15 mm, in a direction in which there is room. */
    synchronized void bumpCarriage() {
        TablePoint from = plotter.state().position();
        TablePoint to;
        do {
            to = from.plus(anyWay(dice.between(2, 15)));
        } while (!to.equals(to.withinTravel()));
        plotter.pushTo(to);
    }

    /** Holds the carriage back for the first 2 to 10 mm of its next move, or lets go of it. */
    synchronized void snagCarriage(boolean snagged) {
        plotter.stallFor(snagged ? dice.between(2, 10) : 0);
    }

    private TablePoint anyWay(double millimetres) {
        return TablePoint.polar(millimetres, dice.plusOrMinus(Math.PI));
    }
}
