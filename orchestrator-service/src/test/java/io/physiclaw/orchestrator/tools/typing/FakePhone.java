package io.physiclaw.orchestrator.tools.typing;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.proto.vision.KeyLayer;
import io.physiclaw.proto.vision.Legend;
import io.physiclaw.proto.vision.Print;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** A keyboard with an iPhone's habits, under a perfect camera. */
final class FakePhone implements KeyTapper {
    private static final Map<KeyboardLayer, List<Legend>> LAYERS = Map.of(
            KeyboardLayer.LOWER,
            Drawn.rows(Drawn.QWERTY),
            KeyboardLayer.UPPER,
            Drawn.rows("Q W E R T Y U I O P", "A S D F G H J K L", "⇧ Z X C V B N M ⌫", Drawn.QWERTY[3]),
            KeyboardLayer.SYMBOLS,
            Drawn.rows("1 2 3 4 5 6 7 8 9 0", "- / : ; ( ) $ & @ \"", "#+= _ . , ? ! ' _ ⌫", "ABC _ _ _ space _ _ _ ⏎"),
            KeyboardLayer.MORE_SYMBOLS,
            Drawn.rows(
                    "[ ] { } # % ^ * + =", "- \\ | ~ < > € £ ¥ •", "123 _ . , ? ! ' _ ⌫", "ABC _ _ _ space _ _ _ ⏎"));

    final StringBuilder field = new StringBuilder();
    final List<Integer> confirmedBefore = new ArrayList<>();
    Pattern capitalisesAfter = Pattern.compile("|.*[.?!] ");
    boolean shiftLatches;
    boolean labelsFollowCase = true;
    boolean carriageHidesKeys;
    int goneAfter = Integer.MAX_VALUE;
    int strikes;
    int parkings;
    KeyboardLayer layer = KeyboardLayer.UPPER;
    private boolean parked = true;

    @Override
    public Optional<KeyLayer> layerIn(ScreenBox area) {
        return Drawn.layer(legends());
    }

    private List<Legend> legends() {
        return strikes >= goneAfter || (carriageHidesKeys && !parked)
                ? List.of()
                : requireNonNull(
                        LAYERS.get(layer == KeyboardLayer.LOWER && !labelsFollowCase ? KeyboardLayer.UPPER : layer));
    }

    @Override
    public List<Double> likenesses(List<Print> prints) {
        List<Print> showing = Lists.transform(legends(), Legend::getPrint);
        return Lists.transform(prints, print -> showing.contains(print) ? 1.0 : 0.0);
    }

    @Override
    public void lookAfterLastKey(LayerKeys layerKeys) {}

    @Override
    public int strikesSeenOnKeyboard() {
        return Math.min(strikes, goneAfter);
    }

    @Override
    public void lookFromAside() {
        parked = true;
        parkings++;
    }

    @Override
    public void lookOnTheWayTo(ScreenPoint key) {
        parked = false;
    }

    @Override
    public boolean lookFromNear(ScreenPoint key, LayerKeys layerKeys) {
        return false;
    }

    @Override
    public void confirmOver(ScreenPoint key) {
        parked = false;
        confirmedBefore.add(strikes);
    }

    @Override
    public void strike(ScreenPoint key, LayerKeys layerKeys) {
        parked = false;
        strikes++;
        String label = requireNonNull(LAYERS.get(layer)).stream()
                .filter(legend -> ScreenBox.of(legend.getBox()).contains(key))
                .findFirst()
                .orElseThrow()
                .getLabel();
        layer = switch (label) {
            case "⇧" -> layer == KeyboardLayer.LOWER ? KeyboardLayer.UPPER : KeyboardLayer.LOWER;
            case "123" -> KeyboardLayer.SYMBOLS;
            case "#+=" -> KeyboardLayer.MORE_SYMBOLS;
            case "ABC" -> letters();
            default -> enter(label.equals("space") ? " " : label);
        };
    }

    private KeyboardLayer enter(String character) {
        field.append(character);
        boolean stays = layer.hasLetters() ? shiftLatches : !" '".contains(character);
        return stays ? layer : letters();
    }

    private KeyboardLayer letters() {
        return capitalisesAfter.matcher(field).matches() ? KeyboardLayer.UPPER : KeyboardLayer.LOWER;
    }
}
