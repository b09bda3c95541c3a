package io.physiclaw.orchestrator.fake;

import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.orchestrator.tools.typing.Drawn;
import io.physiclaw.proto.vision.Legend;
import io.physiclaw.proto.vision.Point;
import io.physiclaw.proto.vision.View;
import java.util.List;
import java.util.Optional;

/** A keyboard of one layer, for a phone that answers to it. */
public final class FakeKeys {
    public static final String BACKSPACE = "⌫";

    private static final List<Legend> LEGENDS =
            Drawn.rows("q w e r t y u i o p", "a s d f g h j k l", "⇧ z x c v b n m ⌫", "123 ' - _ space _ _ _ ⏎");

    private FakeKeys() {}

    public static FakeScreen under(View page) {
        View.Builder view = Scenes.withKeyboard(page).toBuilder();
        LEGENDS.stream().filter(key -> key.getLabel().matches("[a-z]")).forEach(key -> {
            ScreenPoint centre = ScreenBox.of(key.getBox()).centre();
            view.getScreenBuilder()
                    .getKeyboardBuilder()
                    .putKeys(
                            key.getLabel(),
                            Point.newBuilder().setX(centre.x()).setY(centre.y()).build());
        });
        return FakeScreen.of(view.build()).with(LEGENDS);
    }

    public static Optional<String> at(ScreenPoint tip) {
        return LEGENDS.stream()
                .filter(key -> {
                    ScreenPoint centre = ScreenBox.of(key.getBox()).centre();
                    return Math.abs(centre.x() - tip.x()) < 0.05 && Math.abs(centre.y() - tip.y()) < 0.03;
                })
                .map(key -> key.getLabel().replace("space", " "))
                .findFirst();
    }
}
