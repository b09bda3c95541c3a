package io.physiclaw.vision.keyboard;

import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.image.Spot;
import java.util.Map;

/**
 * A keyboard or a number pad.
 *
 * @param area without the suggestions above the keys
 * @param keys the middle of each letter's or digit's key, in lower case
 */
public record KeyMap(Box area, Map<String, Spot> keys) {}
