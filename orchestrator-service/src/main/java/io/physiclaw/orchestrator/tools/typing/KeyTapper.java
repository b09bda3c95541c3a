package io.physiclaw.orchestrator.tools.typing;

import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.proto.vision.KeyLayer;
import io.physiclaw.proto.vision.Print;
import java.util.List;
import java.util.Optional;

/** Taps keys without parking between them. Its queries use the latest frame, which at first shows the whole screen. */
interface KeyTapper {
    Optional<KeyLayer> layerIn(ScreenBox area);

    /** For each print, from 0 to 1. */
    List<Double> likenesses(List<Print> prints);

    /** Parks, and looks at the whole screen. */
    void lookFromAside();

    /** Looks at what the last key did, past the carriage. The move hides the camera's lag. */
    void lookOnTheWayTo(ScreenPoint key);

    /** Looks from the nearest place that leaves enough of the layer in sight. False, without a look, if none is known. */
    boolean lookFromNear(ScreenPoint key, LayerKeys layerKeys);

    /** Moves until the camera agrees with the count of steps, and looks past the carriage. */
    void confirmOver(ScreenPoint key);

    /**
     * The first is checked like any other touch. The rest go by the count of steps, and only while that layer is seen.
     *
     * @param layerKeys is known to show
     */
    void strike(ScreenPoint key, LayerKeys layerKeys);

    /** @param layerKeys the one that the last key was on */
    void lookAfterLastKey(LayerKeys layerKeys);

    /** How many of the strikes, from the first, came down while the keyboard is known to have been there. */
    int strikesSeenOnKeyboard();
}
