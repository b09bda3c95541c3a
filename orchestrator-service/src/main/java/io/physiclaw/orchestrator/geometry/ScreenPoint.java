package io.physiclaw.orchestrator.geometry;

/** In fractions of the whole screen, from its top-left corner. */
public record ScreenPoint(double x, double y) {}
