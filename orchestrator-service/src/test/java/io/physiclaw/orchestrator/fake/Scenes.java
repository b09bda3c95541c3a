package io.physiclaw.orchestrator.fake;

import static io.physiclaw.orchestrator.phone.Views.at;

import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.phone.Views;
import io.physiclaw.proto.vision.Element;
import io.physiclaw.proto.vision.KeyMap;
import io.physiclaw.proto.vision.Overlay;
import io.physiclaw.proto.vision.Quality;
import io.physiclaw.proto.vision.Screen;
import io.physiclaw.proto.vision.View;

/** Views with the model of their screen, as vision-service would make it. */
public final class Scenes {
    public static final double KEYS_TOP = 0.66;

    private Scenes() {}

    public static View of(Screen.Kind kind, Element... rows) {
        View.Builder view = Views.of(rows).toBuilder();
        view.getScreenBuilder().setKind(kind);
        return view.build();
    }

    public static View dark() {
        View.Builder view = of(Screen.Kind.APP).toBuilder();
        view.getQualityBuilder().addFlaws(Quality.Flaw.DARK);
        return view.build();
    }

    public static View withAlert(View page) {
        View.Builder view = page.toBuilder();
        view.getElementsBuilderList().forEach(row -> row.setCovered(true));
        view.addElements(at(0.5, 0.45, "Low Battery")).addElements(at(0.5, 0.55, "Close"));
        view.getScreenBuilder()
                .getOverlayBuilder()
                .setKind(Overlay.Kind.DIALOG)
                .setBox(new ScreenBox(0.15, 0.4, 0.85, 0.6).message());
        return view.build();
    }

    public static View withBanner(View page, String words) {
        View.Builder view = page.toBuilder().addElements(at(0.5, 0.12, words));
        view.getScreenBuilder()
                .getOverlayBuilder()
                .setKind(Overlay.Kind.BANNER)
                .setBox(new ScreenBox(0.02, 0.06, 0.98, 0.14).message());
        return view.build();
    }

    public static View withKeyboard(View page) {
        View.Builder view = page.toBuilder();
        view.getScreenBuilder()
                .getKeyboardBuilder()
                .setKind(KeyMap.Kind.LETTERS)
                .setArea(new ScreenBox(0, KEYS_TOP, 1, 0.95).message());
        return view.build();
    }
}
