package io.physiclaw.vision.listing;

import io.physiclaw.vision.image.Box;

/** A piece of text on the screen. Its id is its place in the listing. */
public record Element(String label, Box box, double confidence) {}
