package io.physiclaw.orchestrator.geometry;

/** A point in fractions of the whole screen, from its top-left corner. */
public record ScreenPoint(double x, double y) {}
