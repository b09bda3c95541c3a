package io.physiclaw.simulator.ui;

import java.awt.Color;
import org.kordamp.ikonli.Ikon;

/** Something on the home screen. Its methods and its screens' actions never run at the same time. */
public interface App {
    record Launcher(String caption, Ikon icon, Color color) {}

    Launcher launcher();

    Screen firstScreen();

    /** An unchanging copy, for the truth. */
    Record state();
}
