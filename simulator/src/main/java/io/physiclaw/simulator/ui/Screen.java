package io.physiclaw.simulator.ui;

import java.util.function.Consumer;

/**
 * One screen of an app.
 *
 * @param name what the truth calls it
 * @param layout fills a page from the app's state; it runs again after every change
 */
public record Screen(String name, Consumer<Page> layout) {}
