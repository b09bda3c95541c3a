package io.physiclaw.simulator.apps;

import io.physiclaw.simulator.ui.App;
import io.physiclaw.simulator.ui.Place;
import io.physiclaw.simulator.ui.Screen;
import io.physiclaw.simulator.ui.Style;
import io.physiclaw.simulator.world.Dice;
import java.awt.Color;
import java.util.Locale;
import org.kordamp.ikonli.Ikon;

/** An app that only gives its name and version. Such apps crowd the launcher, as they do on any phone. */
record PlainApp(Launcher launcher, Place place) implements App {
    public record State(String version) {}

    PlainApp(String caption, Ikon icon, int rgb, Place place) {
        this(new Launcher(caption, icon, new Color(rgb)), place);
    }

    @Override
    public State state() {
        var dice = new Dice(0, launcher.caption());
        return new State(dice.whole(2, 19) + "." + dice.whole(1, 9));
    }

    @Override
    public Screen firstScreen() {
        return new Screen(launcher.caption().toLowerCase(Locale.ROOT), page -> {
            page.title("");
            page.body()
                    .tile(launcher.caption(), launcher.icon(), page.strip(200).centred(84, 84), launcher.color());
            page.body()
                    .text(
                            launcher.caption(),
                            page.strip(40),
                            Style.BODY.sized(24).centred());
            page.body().text("Version " + state().version, page.strip(40), Style.NOTE.centred());
        });
    }
}
