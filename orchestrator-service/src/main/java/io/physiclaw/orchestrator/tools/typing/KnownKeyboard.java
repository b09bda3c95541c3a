package io.physiclaw.orchestrator.tools.typing;

import com.google.common.collect.Lists;
import io.physiclaw.proto.vision.Print;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What has been seen of one keyboard: its layers, and where its keys lead. */
final class KnownKeyboard {
    static final double ALIKE = 0.8;

    /** The carriage may hide most of the keys. */
    private static final int FEWEST_LANDMARKS = 3;

    private static final double SHARE_OF_LANDMARKS_IN_CLEAR_VIEW = 0.8;

    /** @param key a switch, or a kind of character */
    record Event(KeyboardLayer on, String key, boolean endsSentence) {}

    private record Tally(KeyboardLayer layer, long alike, int landmarks) {}

    private final Map<KeyboardLayer, LayerKeys> seenLayers = new EnumMap<>(KeyboardLayer.class);
    private final Map<Event, KeyboardLayer> habits = new HashMap<>();
    private final LayerKeys first;

    KnownKeyboard(LayerKeys letters) {
        first = letters;
        learn(letters);
    }

    void learn(LayerKeys layerKeys) {
        seenLayers.put(layerKeys.layer(), layerKeys);
    }

    /** The keys of a layer of letters. */
    LayerKeys letters() {
        return first;
    }

    /** Guessing a layer that has not been seen would cost a trip to the parking spot. */
    KeyboardLayer likelyLetters() {
        return seenLayers.containsKey(KeyboardLayer.LOWER) ? KeyboardLayer.LOWER : KeyboardLayer.UPPER;
    }

    Optional<LayerKeys> layerKeys(KeyboardLayer layer) {
        return Optional.ofNullable(seenLayers.get(layer));
    }

    /** Where a character is known to be, preferring the layer that shows. */
    Optional<KeyboardLayer> layerWith(char character, KeyboardLayer showing) {
        if (Character.isLetter(character)) {
            return Optional.of(Character.isUpperCase(character) ? KeyboardLayer.UPPER : KeyboardLayer.LOWER);
        }
        return Stream.concat(layerKeys(showing).stream(), seenLayers.values().stream())
                .filter(layerKeys -> layerKeys.characters().containsKey(character))
                .map(LayerKeys::layer)
                .findFirst();
    }

    /** A layer that has not been seen, though the key to it has. */
    Optional<KeyboardLayer> unexplored() {
        return Stream.of(KeyboardLayer.SYMBOLS, KeyboardLayer.MORE_SYMBOLS, KeyboardLayer.UPPER, KeyboardLayer.LOWER)
                .filter(layer -> !seenLayers.containsKey(layer))
                .filter(layer -> seenLayers.values().stream()
                        .anyMatch(layerKeys -> layerKeys.switches().keySet().stream()
                                .anyMatch(key -> layerKeys.layer().after(key) == layer)))
                .findFirst();
    }

    /** How many layers may have to be looked at for the first time. */
    int newLayersFor(String text) {
        return (int) Lists.charactersOf(text).stream()
                .map(character -> layerWith(character, first.layer()).or(this::unexplored))
                .flatMap(Optional::stream)
                .distinct()
                .filter(layer -> !seenLayers.containsKey(layer))
                .count();
    }

    Optional<KeyboardLayer> usuallyAfter(Event event) {
        return Optional.ofNullable(habits.get(event));
    }

    void note(Event event, KeyboardLayer after) {
        habits.put(event, after);
    }

    /** The layer in the latest look, if enough of it shows past the carriage. */
    Optional<KeyboardLayer> glimpsed(KeyTapper tapper) {
        List<Tally> tallies = tallies(tapper);
        long rival = tallies.size() > 1 ? tallies.get(1).alike : 0;
        return Optional.of(tallies.get(0))
                .filter(best -> best.alike >= FEWEST_LANDMARKS && best.alike > 2 * rival)
                .map(Tally::layer);
    }

    /** The layer in a look at the whole screen, if nothing covers it. */
    Optional<KeyboardLayer> inClearView(KeyTapper tapper) {
        return tallies(tapper).stream()
                .filter(tally ->
                        tally.alike >= Math.max(FEWEST_LANDMARKS, SHARE_OF_LANDMARKS_IN_CLEAR_VIEW * tally.landmarks))
                .map(Tally::layer)
                .findFirst();
    }

    /** The best first. */
    private List<Tally> tallies(KeyTapper tapper) {
        Map<KeyboardLayer, List<Print>> landmarks = new EnumMap<>(KeyboardLayer.class);
        seenLayers.forEach((layer, layerKeys) -> landmarks.put(layer, layerKeys.landmarksAmong(seenLayers.values())));
        var likenesses = tapper.likenesses(
                        landmarks.values().stream().flatMap(List::stream).toList())
                .iterator();
        List<Tally> tallies = new ArrayList<>();
        landmarks.forEach((layer, prints) -> tallies.add(new Tally(
                layer,
                prints.stream().filter(print -> likenesses.next() >= ALIKE).count(),
                prints.size())));
        tallies.sort(Comparator.comparingLong(tally -> -tally.alike));
        return tallies;
    }
}
