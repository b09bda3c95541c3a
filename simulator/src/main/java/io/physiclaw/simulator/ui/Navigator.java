package io.physiclaw.simulator.ui;

/** How a screen leads to others. */
public interface Navigator {
    void open(Screen screen);

    void back();

    void popUp(Menu menu);
}
