package io.physiclaw.orchestrator.tools.typing;

import static io.physiclaw.orchestrator.phone.Views.at;

import io.physiclaw.orchestrator.fake.FakeKeys;
import io.physiclaw.orchestrator.fake.FakeScreen;
import io.physiclaw.orchestrator.fake.FeltTouch;
import io.physiclaw.orchestrator.fake.Scenes;
import io.physiclaw.orchestrator.fake.TestRig;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.proto.vision.Screen;
import io.physiclaw.proto.vision.View;
import java.util.List;
import java.util.Optional;

/** A field of one line over its keyboard, with a cursor that blinks at the end of its text. */
final class FakeField {
    private static final double Y = 0.3;
    private static final double MENU_Y = 0.24;

    String text;
    boolean searches;
    boolean hasCross;
    boolean offersSelectAll = true;
    boolean closed;

    private final TestRig rig;
    private List<String> menu = List.of();
    private boolean selected;

    FakeField(TestRig rig, String text) {
        this.rig = rig;
        this.text = text;
        FeltTouch.onEach(rig, touch -> {
            feel(touch);
            rig.arm.screen = screen();
        });
    }

    void show() {
        rig.vision.cursor = Optional.of(new ScreenBox(0.5, Y - 0.012, 0.505, Y + 0.012));
        rig.show(screen());
    }

    private void feel(FeltTouch touch) {
        boolean onMenu = !menu.isEmpty() && Math.abs(touch.start().y() - MENU_Y) < 0.02;
        menu = List.of();
        if (onMenu) {
            selected = true;
            menu = List.of("Cut");
        } else if (touch.start().y() > Scenes.KEYS_TOP) {
            press(FakeKeys.at(touch.start()).orElseThrow(), touch);
        } else if (hasCross && touch.start().x() > 0.88) {
            closed = !searches;
            text = searches ? "" : text;
        } else if (!touch.isTap()) {
            menu = List.of(offersSelectAll && !text.isEmpty() ? "Select All" : "AutoFill");
        }
    }

    private void press(String key, FeltTouch touch) {
        int deleted = 1 + Math.max(0, touch.stroke().getPress().getHoldMs() - 500) / 100;
        text = selected ? "" : text;
        text = key.equals(FakeKeys.BACKSPACE) ? text.substring(0, Math.max(0, text.length() - deleted)) : text + key;
        selected = false;
    }

    private FakeScreen screen() {
        View.Builder view =
                Scenes.of(Screen.Kind.APP, at(0.5, 0.1, "Title"), at(0.4, Y, text.isEmpty() ? "Hint" : text))
                        .toBuilder();
        view.getElementsBuilder(1).getBoxBuilder().setLeft(0.15).setRight(0.5);
        menu.forEach(item -> view.addElements(at(0.5, MENU_Y, item)));
        if (searches) {
            view.addIconsBuilder().setLabel("search").setBox(new ScreenBox(0.06, Y - 0.01, 0.1, Y + 0.01).message());
        }
        if (hasCross) {
            view.addIconsBuilder().setLabel("close").setBox(new ScreenBox(0.9, Y - 0.01, 0.94, Y + 0.01).message());
        }
        return FakeKeys.under(view.build());
    }
}
