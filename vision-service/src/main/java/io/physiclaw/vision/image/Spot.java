package io.physiclaw.vision.image;

/** A point, in fractions of an image. */
public record Spot(double x, double y) {}
