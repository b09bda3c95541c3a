package io.physiclaw.vision.layout;

import io.physiclaw.vision.image.Box;

/** A filled or outlined rectangle with text on it: a button, a field, a bubble, a card or a list's row. */
public record Surface(Box box, Colour fill) {}
