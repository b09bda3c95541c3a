package io.physiclaw.simulator.ui;

import io.physiclaw.simulator.world.Painting;

/**
 * A screenshot.
 *
 * @param screen what the truth called the screen in it
 * @param bounds of that screen
 */
public record Photo(String screen, Painting painting, Box bounds) {
    /** As wide as the box, and cut off at its bottom. */
    public Painting shrunkInto(Box box) {
        return new Paintings.Miniature(painting, box, box.width() / bounds.width(), 8);
    }

    public double heightAt(double width) {
        return width * bounds.height() / bounds.width();
    }
}
