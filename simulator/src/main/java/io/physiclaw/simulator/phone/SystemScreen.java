package io.physiclaw.simulator.phone;

import io.physiclaw.simulator.ui.App;
import io.physiclaw.simulator.ui.Screen;
import java.awt.Color;
import org.kordamp.ikonli.material.Material;

/** A screen of the system's that runs as an app does, but has no card in the switcher. */
record SystemScreen(Screen firstScreen, boolean shade) implements App {
    @Override
    public Launcher launcher() {
        return new Launcher("Search", Material.SEARCH, Color.GRAY);
    }
}
