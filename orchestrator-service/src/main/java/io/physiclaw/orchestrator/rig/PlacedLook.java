package io.physiclaw.orchestrator.rig;

import io.physiclaw.proto.vision.Look;

/** A learned shape, with its origin so many of a mesh's pixels from the mesh's centre. */
public record PlacedLook(Look look, double xPx, double yPx) {}
