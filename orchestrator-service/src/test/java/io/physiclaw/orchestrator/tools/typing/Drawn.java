package io.physiclaw.orchestrator.tools.typing;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import com.google.protobuf.ByteString;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.proto.vision.KeyLayer;
import io.physiclaw.proto.vision.Legend;
import io.physiclaw.proto.vision.Point;
import io.physiclaw.proto.vision.Print;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Legends as the camera would give them for rows of keys. */
public final class Drawn {
    static final String[] QWERTY = {
        "q w e r t y u i o p", "a s d f g h j k l", "⇧ z x c v b n m ⌫", "123 _ _ _ space _ _ _ ⏎"
    };

    private static final Map<String, String> SWITCHES =
            Map.of("⇧", "SHIFT", "123", "TO_SYMBOLS", "#+=", "PAGE", "ABC", "TO_LETTERS");

    private Drawn() {}

    /** What vision-service makes of a whole keyboard. */
    public static Optional<KeyLayer> layer(List<Legend> legends) {
        List<String> labels = Lists.transform(legends, Legend::getLabel);
        if (legends.size() < 28) {
            return Optional.empty();
        }
        boolean symbols = labels.contains("ABC");
        var layer = KeyLayer.newBuilder()
                .setKind(
                        symbols
                                ? KeyLayer.Kind.SYMBOLS
                                : labels.contains("Q") ? KeyLayer.Kind.UPPER : KeyLayer.Kind.LOWER)
                .setArea(new ScreenBox(0, 0.696, 1, 0.952).message())
                .setRowPitch(0.064);
        for (Legend legend : legends) {
            ScreenPoint at = ScreenBox.of(legend.getBox()).centre();
            var key = KeyLayer.Key.newBuilder()
                    .setCentre(Point.newBuilder().setX(at.x()).setY(at.y()))
                    .setLegend(legend)
                    .build();
            String label = symbols && legend.getLabel().equals("123") ? "#+=" : legend.getLabel();
            switch (label) {
                case "⇧", "123", "#+=", "ABC" -> layer.putSwitches(requireNonNull(SWITCHES.get(label)), key);
                case "⏎" -> layer.setEnter(key);
                case "⌫" -> {}
                default -> layer.putCharacters(label.equals("space") ? " " : label, key);
            }
        }
        return Optional.of(layer.build());
    }

    /** Each row is centred, with its keys a tenth of the screen apart. An underscore is no key. */
    public static List<Legend> rows(String... rows) {
        List<Legend> legends = new ArrayList<>();
        for (int row = 0; row < rows.length; row++) {
            List<String> labels = Splitter.on(' ').splitToList(rows[row]);
            for (int key = 0; key < labels.size(); key++) {
                if (!labels.get(key).equals("_")) {
                    legends.add(legend(
                            labels.get(key),
                            0.5 + 0.1 * (key - (labels.size() - 1) / 2.0),
                            0.92 - 0.064 * (rows.length - 1 - row),
                            0.018));
                }
            }
        }
        return legends;
    }

    private static Legend legend(String label, double x, double y, double height) {
        return Legend.newBuilder()
                .setLabel(label)
                .setBox(new ScreenBox(x - 0.012, y - height / 2, x + 0.012, y + height / 2).message())
                .setPrint(Print.newBuilder().setGrey(ByteString.copyFromUtf8(label + x + y)))
                .build();
    }
}
