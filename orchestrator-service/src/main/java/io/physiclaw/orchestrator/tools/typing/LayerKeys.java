package io.physiclaw.orchestrator.tools.typing;

import static java.util.Objects.requireNonNull;

import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.proto.vision.KeyLayer;
import io.physiclaw.proto.vision.Legend;
import io.physiclaw.proto.vision.Print;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The keys of one layer.
 *
 * @param enter is no character, since it may send
 * @param area reaches from edge to edge, and half a row beyond the outer rows
 * @param rowPitch from one row to the next
 */
record LayerKeys(
        KeyboardLayer layer,
        Map<Character, TypingKey> characters,
        Map<KeyboardLayer.Switch, TypingKey> switches,
        Optional<TypingKey> enter,
        ScreenBox area,
        double rowPitch) {
    /** Their small and capital forms are too alike to show the case. */
    private static final String CASELESS = "cijkosuvwxz";

    static Optional<LayerKeys> ofLetters(KeyLayer keys) {
        return switch (keys.getKind()) {
            case LOWER -> Optional.of(of(keys, KeyboardLayer.LOWER));
            case UPPER -> Optional.of(of(keys, KeyboardLayer.UPPER));
            default -> Optional.empty();
        };
    }

    /** @param layer which only the keys struck so far can tell of a layer of symbols */
    static LayerKeys of(KeyLayer keys, KeyboardLayer layer) {
        return new LayerKeys(
                layer,
                keys.getCharactersMap().entrySet().stream()
                        .collect(Collectors.toMap(key -> key.getKey().charAt(0), key -> TypingKey.of(key.getValue()))),
                keys.getSwitchesMap().entrySet().stream()
                        .collect(Collectors.toMap(
                                key -> KeyboardLayer.Switch.valueOf(key.getKey()),
                                key -> TypingKey.of(key.getValue()))),
                keys.hasEnter() ? Optional.of(TypingKey.of(keys.getEnter())) : Optional.empty(),
                ScreenBox.of(keys.getArea()),
                keys.getRowPitch());
    }

    /** The keys by which this layer can be told from the others, seen or not. */
    List<Print> landmarksAmong(Collection<LayerKeys> seenLayers) {
        return characters.keySet().stream()
                .filter(character -> !layer.hasLetters() || Character.isLetter(character))
                .filter(character -> CASELESS.indexOf(Character.toLowerCase(character)) < 0)
                .filter(character ->
                        seenLayers.stream().noneMatch(other -> other.layer != layer && shares(character, other)))
                .flatMap(character -> requireNonNull(characters.get(character)).legend().stream())
                .map(Legend::getPrint)
                .toList();
    }

    /** What is printed on its characters' keys, and on those that switch layers. */
    List<Legend> legends() {
        return Stream.concat(characters.values().stream(), switches.values().stream())
                .flatMap(key -> key.legend().stream())
                .toList();
    }

    /** Whether every key that the other has, this has in the same place. */
    boolean covers(LayerKeys other) {
        return other.characters.keySet().stream().allMatch(character -> other.shares(character, this));
    }

    private boolean shares(char character, LayerKeys other) {
        TypingKey theirs = other.characters.get(character);
        return theirs != null && theirs.isAt(requireNonNull(characters.get(character)));
    }
}
