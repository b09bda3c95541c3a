package io.physiclaw.orchestrator.rig;

import io.physiclaw.orchestrator.geometry.ArmPoint;
import java.util.List;

/** Where the arm may go: everywhere within a margin of the points' convex hull. */
public record TravelArea(List<ArmPoint> points, double marginMm) {}
