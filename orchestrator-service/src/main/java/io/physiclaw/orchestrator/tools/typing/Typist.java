package io.physiclaw.orchestrator.tools.typing;

import com.google.common.collect.Lists;
import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.orchestrator.rig.TimeLeft;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/**
 * Types one text. Phones change layer by themselves, to start a sentence or after a space, so it looks whenever a key
 * may have done that and never goes by a guess.
 */
final class Typist {
    static final int USUALLY_CONFIRMED_EVERY = 10;

    private static final int MOST_SWITCHES_IN_A_ROW = 3;

    private static final Pattern SENTENCE_END = Pattern.compile("(?s).*[.?!] ?");

    private final KeyTapper tapper;
    private final KnownKeyboard keyboard;
    private final int confirmedEvery;
    private final StringBuilder typed = new StringBuilder();
    /** For each character typed, how many strikes there had been with it. */
    private final List<Integer> strikesUpTo = new ArrayList<>();

    private KeyboardLayer layer;

    /** The last strike, until its effect has been seen. Meanwhile the layer is a guess. */
    private Optional<KnownKeyboard.Event> unseen = Optional.empty();

    private int strikes;
    private int confirmedAt;

    Typist(KeyTapper tapper, KeyboardMemory.Showing start, int confirmedEvery) {
        this.confirmedEvery = confirmedEvery;
        this.tapper = tapper;
        keyboard = start.keyboard();
        layer = start.layer();
    }

    /** Whether the keys can make the text. It may switch layers to look, but enters nothing. */
    boolean findsKeysFor(String text) {
        while (!Lists.charactersOf(text).stream()
                .allMatch(character -> keyboard.layerWith(character, layer).isPresent())) {
            Optional<KeyboardLayer> next = keyboard.unexplored();
            if (next.isEmpty()) {
                return false;
            }
            reach(showing -> next.get(), layerKeys -> Optional.empty());
        }
        return true;
    }

    /** A {@link Problem} stops it, with {@link #typed} telling how far it got. */
    void type(String text) {
        for (char character : Lists.charactersOf(text)) {
            TypingKey key = reach(
                            showing -> keyboard.layerWith(character, showing).orElseThrow(Typist::keyMissing),
                            layerKeys ->
                                    Optional.ofNullable(layerKeys.characters().get(character)))
                    .orElseThrow(Typist::keyMissing);
            strike(key);
            typed.append(character);
            strikesUpTo.add(strikes);
            if (typed.length() == text.length()) {
                tapper.lookAfterLastKey(keyboard.layerKeys(layer).orElseThrow());
            }
            if (layer == KeyboardLayer.UPPER || character == ' ' || (character == '\'' && !layer.hasLetters())) {
                expect(Character.isLetter(character) ? "letter" : String.valueOf(character), KeyboardLayer.LOWER);
            }
        }
    }

    int typed() {
        return typed.length();
    }

    /** Of the characters typed, those whose keys were seen to be there. */
    int surelyTyped() {
        return (int) strikesUpTo.stream()
                .filter(count -> count <= tapper.strikesSeenOnKeyboard())
                .count();
    }

    /** The last strikes, since which the keyboard has not been seen. */
    int doubtfulStrikes() {
        return strikes - tapper.strikesSeenOnKeyboard();
    }

    /** Switches until the wanted layer is known to show, and returns its key. */
    private Optional<TypingKey> reach(
            UnaryOperator<KeyboardLayer> wanted, Function<LayerKeys, Optional<TypingKey>> keyOn) {
        Supplier<Optional<TypingKey>> nextKey = () -> keyboard.layerKeys(layer)
                .flatMap(layerKeys -> wanted.apply(layer) == layer
                        ? keyOn.apply(layerKeys)
                        : Optional.ofNullable(layerKeys.switches().get(layer.towards(wanted.apply(layer)))));
        for (int switches = 0; switches <= MOST_SWITCHES_IN_A_ROW; switches++) {
            if (!TimeLeft.allows(TypingPace.FINISH)) {
                throw new Problem(Problem.Kind.OUT_OF_TIME, "The call's time ran out.");
            }
            lookIfDue(nextKey.get());
            if (wanted.apply(layer) == layer) {
                return nextKey.get();
            }
            KeyboardLayer.Switch step = layer.towards(wanted.apply(layer));
            strike(nextKey.get().orElseThrow(Typist::keyMissing));
            expect(step.name(), step == KeyboardLayer.Switch.TO_LETTERS ? keyboard.likelyLetters() : layer.after(step));
        }
        throw new Problem("The keyboard's labels do not follow its shift or layer keys. On an iPhone, turn on Show"
                + " Lowercase Keys under Accessibility, Keyboards.");
    }

    /** Parking is the last resort, for a new layer or when no nearer look shows enough. */
    private void lookIfDue(Optional<TypingKey> likelyNext) {
        boolean confirm = strikes - confirmedAt >= confirmedEvery;
        if (!confirm && unseen.isEmpty()) {
            return;
        }
        Optional<KeyboardLayer> seen = likelyNext
                .map(TypingKey::centre)
                .flatMap(key -> confirm
                        ? glimpseOver(key).or(() -> glimpseFromNear(key))
                        : glimpseOnTheWayTo(key).or(() -> glimpseFromNear(key)).or(() -> glimpseOver(key)));
        layer = seen.orElseGet(this::lookFromAside);
        unseen.ifPresent(event -> keyboard.note(event, layer));
        unseen = Optional.empty();
    }

    private Optional<KeyboardLayer> glimpseOver(ScreenPoint key) {
        tapper.confirmOver(key);
        confirmedAt = strikes;
        return keyboard.glimpsed(tapper);
    }

    private Optional<KeyboardLayer> glimpseOnTheWayTo(ScreenPoint key) {
        tapper.lookOnTheWayTo(key);
        return keyboard.glimpsed(tapper);
    }

    private Optional<KeyboardLayer> glimpseFromNear(ScreenPoint key) {
        return tapper.lookFromNear(key, keyboard.layerKeys(layer).orElseThrow())
                ? keyboard.glimpsed(tapper)
                : Optional.empty();
    }

    private KeyboardLayer lookFromAside() {
        tapper.lookFromAside();
        return keyboard.inClearView(tapper).or(this::learnNewLayer).orElseThrow(KeyboardGone::new);
    }

    private Optional<KeyboardLayer> learnNewLayer() {
        Optional<LayerKeys> layerKeys = tapper.layerIn(keyboard.letters().area())
                .flatMap(keys -> LayerKeys.ofLetters(keys)
                        .or(() -> layer.hasLetters() ? Optional.empty() : Optional.of(LayerKeys.of(keys, layer))))
                .filter(found ->
                        unseen.isPresent() && keyboard.layerKeys(found.layer()).isEmpty());
        layerKeys.ifPresent(keyboard::learn);
        return layerKeys.map(LayerKeys::layer);
    }

    private void strike(TypingKey key) {
        if (strikes - confirmedAt >= confirmedEvery) {
            tapper.confirmOver(key.centre());
            confirmedAt = strikes;
        }
        tapper.strike(key.centre(), keyboard.layerKeys(layer).orElseThrow());
        strikes++;
    }

    /** The guess only decides which way the carriage sets off. */
    private void expect(String key, KeyboardLayer likely) {
        var event =
                new KnownKeyboard.Event(layer, key, SENTENCE_END.matcher(typed).matches());
        unseen = Optional.of(event);
        layer = keyboard.usuallyAfter(event).orElse(likely);
    }

    private static Problem keyMissing() {
        return new Problem("The key for the next character, or the way to it, cannot be made out on this keyboard.");
    }
}
