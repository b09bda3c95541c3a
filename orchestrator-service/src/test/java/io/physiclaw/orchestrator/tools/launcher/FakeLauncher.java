package io.physiclaw.orchestrator.tools.launcher;

import static io.physiclaw.orchestrator.phone.Views.at;
import static io.physiclaw.orchestrator.phone.Views.sized;

import com.google.common.primitives.Ints;
import io.physiclaw.orchestrator.fake.FakeKeys;
import io.physiclaw.orchestrator.fake.FakeScreen;
import io.physiclaw.orchestrator.fake.FeltTouch;
import io.physiclaw.orchestrator.fake.Scenes;
import io.physiclaw.orchestrator.fake.TestRig;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.proto.vision.Element;
import io.physiclaw.proto.vision.Overlay;
import io.physiclaw.proto.vision.Screen;
import io.physiclaw.proto.vision.View;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Three home pages over a Dock, with a search, and an iPhone's switcher and App Library or Android's drawer. */
final class FakeLauncher {
    enum Front {
        APP,
        FOLDER,
        HOME,
        SWITCHER,
        DRAWER,
        SEARCH
    }

    final List<List<String>> pages = new ArrayList<>(List.of(
            List.of("Clock", "Settings", "Shop"),
            List.of("Notes", "Neighbourhood Watch", "Neighbourhood Market"),
            List.of("Rides", "Feed", "微信")));
    final List<String> opened = new ArrayList<>();
    List<String> dock = List.of("Phone", "Chats", "Camera");
    List<String> onNoPage = List.of("Compass", "地图");
    Front front = Front.HOME;
    Front behindApp = Front.HOME;
    int page;
    boolean banner;

    private final boolean ios;
    private final Map<ScreenBox, String> targets = new HashMap<>();
    private String query = "";

    FakeLauncher(boolean ios) {
        this.ios = ios;
    }

    void showOn(TestRig rig) {
        rig.show(screen());
        FeltTouch.onEach(rig, touch -> {
            feel(touch);
            rig.arm.screen = screen();
        });
    }

    private void feel(FeltTouch touch) {
        if (touch.stroke().hasPress()) {
            query = FakeKeys.at(touch.start()).orElseThrow().equals(FakeKeys.BACKSPACE) ? "" : query;
        } else if (touch.isTap()) {
            tap(touch);
        } else if (touch.start().y() > 0.95) {
            page = front == Front.HOME && !ios ? 0 : page;
            front = front == Front.APP ? behindApp : front == Front.HOME && ios ? Front.SWITCHER : Front.HOME;
        } else if (front == Front.HOME && Math.abs(touch.rightward()) > 0.4) {
            page = Ints.constrainToRange(page + (touch.rightward() < 0 ? 1 : -1), 0, pages.size() - (ios ? 0 : 1));
        } else if (front == Front.HOME && (touch.downward() > 0) == ios) {
            front = ios ? Front.SEARCH : Front.DRAWER;
            query = "";
        }
    }

    private void tap(FeltTouch touch) {
        if (front == Front.SWITCHER && touch.start().y() > 0.9) {
            front = Front.HOME;
        } else if (front == Front.DRAWER && touch.start().y() < 0.11) {
            front = Front.SEARCH;
        } else if (front == Front.SEARCH && touch.start().y() > Scenes.KEYS_TOP) {
            query += FakeKeys.at(touch.start()).orElseThrow();
        } else if (banner && touch.start().y() < 0.2) {
            opened.add("the notification");
        } else {
            opened.add(targets.entrySet().stream()
                    .filter(target -> target.getKey().contains(touch.start()))
                    .map(Map.Entry::getValue)
                    .findFirst()
                    .orElse("something else"));
            front = Front.APP;
        }
    }

    private FakeScreen screen() {
        targets.clear();
        return switch (front) {
            case APP -> FakeScreen.of(Scenes.of(Screen.Kind.APP, at(0.5, 0.1, "Inbox"), at(0.5, 0.5, "Notes")));
            case SWITCHER -> FakeScreen.of(Scenes.of(Screen.Kind.SWITCHER, at(0.5, 0.15, "Clock")));
            case FOLDER -> FakeScreen.of(grid(Screen.Kind.APP, onNoPage).build());
            case HOME -> FakeScreen.of(page < pages.size() ? homePage() : library());
            case DRAWER -> {
                View.Builder view = grid(Screen.Kind.HOME, installed().skip(3).toList());
                view.addIconsBuilder().setLabel("search").setBox(new ScreenBox(0.1, 0.08, 0.14, 0.1).message());
                yield FakeScreen.of(view.build());
            }
            case SEARCH -> FakeKeys.under(hits());
        };
    }

    private View homePage() {
        View.Builder view = grid(Screen.Kind.HOME, pages.get(page));
        for (int i = 0; i < dock.size(); i++) {
            addIcon(view, dock.get(i), "", 0.14 + 0.24 * i, 0.9);
        }
        if (banner) {
            view.getScreenBuilder()
                    .getOverlayBuilder()
                    .setKind(Overlay.Kind.BANNER)
                    .setBox(new ScreenBox(0.02, 0.06, 0.98, 0.2).message());
        }
        return view.build();
    }

    private static View library() {
        return Scenes.of(Screen.Kind.APP, at(0.5, 0.1, "App Library"), at(0.25, 0.35, "Compass"));
    }

    /** The web and the store have a hit for any name. */
    private View hits() {
        View.Builder view = grid(
                Screen.Kind.APP,
                installed()
                        .filter(app -> !query.isEmpty() && (" " + app.toLowerCase(Locale.ROOT)).contains(" " + query))
                        .toList());
        view.addIconsBuilder().setLabel(query).setBox(new ScreenBox(0.04, 0.42, 0.15, 0.48).message());
        return view.addElements(at(0.5, 0.45, query))
                .addElements(at(0.5, 0.58, query))
                .build();
    }

    private Stream<String> installed() {
        return Stream.concat(pages.stream(), Stream.of(dock, onNoPage)).flatMap(Collection::stream);
    }

    private View.Builder grid(Screen.Kind kind, List<String> apps) {
        View.Builder view = Scenes.of(kind).toBuilder();
        for (int i = 0; i < apps.size(); i++) {
            String app = apps.get(i);
            String caption = app.length() > 12 ? app.substring(0, 9) + "..." : app;
            double x = 0.14 + 0.24 * (i % 4);
            double y = 0.16 + 0.12 * Math.floorDiv(i, 4);
            addIcon(view, app, caption, x, y);
            view.addElements(sized(x, y + 0.05, 0.016, caption));
        }
        return view;
    }

    private void addIcon(View.Builder view, String app, String caption, double x, double y) {
        var box = new ScreenBox(x - 0.075, y - 0.035, x + 0.075, y + 0.035);
        targets.put(box, app);
        view.addIcons(Element.newBuilder()
                .setLabel(caption)
                .setBox(box.message())
                .setConfidence(Math.floorMod(app.hashCode(), 1000) / 1000.0));
        if (view.getScreen().getKind() == Screen.Kind.HOME) {
            view.getScreenBuilder().addAppsBuilder().setName(caption).setIcon(box.message());
        }
    }
}
