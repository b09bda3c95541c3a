package io.physiclaw.simulator.camera;

import io.physiclaw.simulator.world.Painting;
import io.physiclaw.simulator.world.TablePoint;

/** All that moves in front of the camera, at one instant. */
public record Sight(Painting screen, TablePoint tip) {}
