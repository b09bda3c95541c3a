package io.physiclaw.simulator.camera;

import io.physiclaw.simulator.machine.Pose;
import io.physiclaw.simulator.world.Painting;

/**
 * All that changes in front of the camera, at one instant.
 *
 * @param daylight multiplies the room's light
 */
public record Sight(Painting screen, Pose pose, double daylight) {}
