package io.physiclaw.orchestrator.phone;

import com.google.common.collect.Lists;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.proto.vision.KeyMap;
import io.physiclaw.proto.vision.View;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The ten digit keys of the number pad in a view. */
public record Keypad(Map<Character, ScreenPoint> digits) {
    /** A key's letters may be read with its digit. */
    private static final Pattern KEY = Pattern.compile("^\\d\\s*([a-z]\\s*){0,4}$");

    private static final int FEWEST_SEEN = 5;

    /** For where doubt must count as a keypad: it holds for one that is too poorly seen to be used. */
    public static boolean mayBeAmong(List<ScreenRow> rows) {
        return rows.stream().filter(row -> row.has(KEY)).count() >= FEWEST_SEEN;
    }

    public static Optional<Keypad> in(View view) {
        return Optional.of(view.getScreen().getKeyboard())
                .filter(keyboard -> keyboard.getKind() == KeyMap.Kind.NUMBER_PAD)
                .map(pad -> new Keypad(pad.getKeysMap().entrySet().stream()
                        .collect(Collectors.toMap(
                                key -> key.getKey().charAt(0),
                                key -> new ScreenPoint(
                                        key.getValue().getX(), key.getValue().getY())))));
    }

    public List<ScreenPoint> keysFor(String code) {
        return Lists.charactersOf(code).stream()
                .map(digit -> Objects.requireNonNull(digits.get(digit)))
                .toList();
    }

    /** Reaches to the middle of the outer digits. */
    public ScreenBox area() {
        return digits.values().stream()
                .map(ScreenBox::at)
                .reduce(ScreenBox::union)
                .orElseThrow();
    }

    public ScreenPoint bottomRight() {
        return new ScreenPoint(area().right(), area().bottom());
    }
}
