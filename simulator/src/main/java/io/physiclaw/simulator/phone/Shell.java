package io.physiclaw.simulator.phone;

import io.physiclaw.simulator.ui.App;
import io.physiclaw.simulator.ui.Point;
import io.physiclaw.simulator.ui.Press;
import io.physiclaw.simulator.ui.Screen;
import io.physiclaw.simulator.world.Micros;
import io.physiclaw.simulator.world.Timers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Decides what is in front on an unlocked phone: the home screen, the switcher, the shade or an app. */
final class Shell implements Surface, Switcher.Choices, HomeScreen.Exits {
    private static final long ORDER_FROZEN_FOR = 5 * Micros.SECOND;
    private static final long SHADE_GONE_IN = 500 * Micros.MILLISECOND;

    /** @param running the most recent first */
    record State(List<String> running, List<String> quits) {}

    private final Facilities system;
    private final HomeScreen home;
    private final AppSearch search;
    private final QuickSettings tiles;
    private final List<RunningApp> running = new ArrayList<>();
    private final List<String> quits = new ArrayList<>();
    private final Timers.Timer reordering;
    private Surface front;
    private Touchable touched = new Touchable() {};
    private Surface behindSwitcher;
    private Surface behindShade;

    Shell(Facilities system, Screenshots screenshots) {
        this.system = system;
        home = new HomeScreen(system, this);
        search = new AppSearch(system.model().ios() ? "Search" : "Search apps and more", home::icons);
        tiles = new QuickSettings(system.model().ios(), () -> {
            closeShade();
            system.timers().after(SHADE_GONE_IN, screenshots::take);
        });
        reordering = system.timers().timer();
        front = home;
        behindSwitcher = home;
        behindShade = home;
    }

    QuickSettings tiles() {
        return tiles;
    }

    HomeScreen home() {
        return home;
    }

    Optional<RunningApp> frontApp() {
        return front instanceof RunningApp app ? Optional.of(app) : Optional.empty();
    }

    Optional<RunningApp> find(App app) {
        return running.stream().filter(one -> one.app().equals(app)).findFirst();
    }

    RunningApp launch(App app) {
        RunningApp launched = find(app).orElseGet(() -> new RunningApp(app, system));
        resume(launched);
        return launched;
    }

    State state() {
        return new State(running.stream().map(RunningApp::caption).toList(), List.copyOf(quits));
    }

    @Override
    public void resume(RunningApp app) {
        reorder();
        if (!running.contains(app)) {
            running.add(app);
        }
        if (!system.model().ios()) {
            home.closeFolder();
        }
        show(app, Transition.Kind.ZOOM_IN);
        reorder();
    }

    @Override
    public void quit(RunningApp app) {
        running.remove(app);
        quits.add(app.caption());
        behindSwitcher = app.equals(behindSwitcher) ? home : behindSwitcher;
    }

    @Override
    public void goHome() {
        reorder();
        if (front.equals(home) && !home.folderOpen()) {
            home.turnToFirstPage();
        } else if (front.equals(home)) {
            home.closeFolder();
        }
        show(home, Transition.Kind.ZOOM_OUT);
    }

    /** An iPhone keeps the last search's words, selected. */
    @Override
    public void openSearch() {
        if (system.model().ios()) {
            search.query().selectAll();
            showLauncher(Spotlight.screen(search, system.wallpaper().darker(), this::goHome));
        } else {
            openDrawer();
        }
        frontApp().ifPresent(opened -> opened.focus(search.query()));
    }

    @Override
    public void openDrawer() {
        search.query().clear();
        showLauncher(AppDrawer.screen(search, this::goHome));
    }

    /** The first home page, with every app back on its first screen. */
    void tidy() {
        goHome();
        home.closeFolder();
        home.turnToFirstPage();
        search.query().clear();
        running.forEach(RunningApp::rewind);
    }

    void back() {
        if (shadeDown() && !system.model().ios()) {
            closeShade();
        } else if (front instanceof Switcher) {
            toggleSwitcher();
        } else if (front.equals(home)) {
            home.closeFolder();
        } else if (front instanceof RunningApp app
                && !app.stepBack()
                && !system.model().ios()) {
            goHome();
        }
    }

    void toggleSwitcher() {
        reorder();
        if (front instanceof Switcher) {
            show(behindSwitcher, Transition.Kind.ZOOM_IN);
        } else {
            behindSwitcher = front;
            frontApp().ifPresent(RunningApp::pause);
            show(
                    new Switcher(
                            system,
                            running,
                            frontApp().filter(running::contains).isPresent(),
                            this),
                    Transition.Kind.ZOOM_OUT);
        }
    }

    /** The second of two quick taps on Recents. */
    void resumePrevious() {
        Surface current = front instanceof Switcher ? behindSwitcher : front;
        running.stream()
                .filter(app -> !app.equals(current))
                .findFirst()
                .ifPresentOrElse(this::resume, this::toggleSwitcher);
    }

    @Override
    public void touched(Point point) {
        if (system.model().safeArea().inset(0, 10).contains(point)) {
            reorder();
        }
        touched = front;
        front.touched(point);
    }

    @Override
    public void press(Press press, Point point) {
        SystemBars.navigation(system.model(), false, this)
                .actionAt(press, point)
                .ifPresentOrElse(Runnable::run, () -> {
                    if (!system.toast().refuse()) {
                        front.press(press, point);
                    }
                });
    }

    @Override
    public void drag(Swipe swipe) {
        if (!claims(swipe)) {
            front.drag(swipe);
        }
    }

    @Override
    public void release(Swipe swipe) {
        if (claims(swipe)) {
            perform(swipe.edge().orElseThrow(), swipe.trail());
        } else {
            front.release(swipe);
        }
    }

    @Override
    public boolean holds(Point point) {
        return front.holds(point);
    }

    @Override
    public boolean tracks(Point point) {
        return front.tracks(point);
    }

    @Override
    public void carry(Trail trail) {
        front.carry(trail);
    }

    @Override
    public void lifted(Trail trail) {
        touched.lifted(trail);
    }

    @Override
    public View view() {
        return front.view();
    }

    /** On iOS, Back belongs to apps, so elsewhere that swipe is an ordinary one. */
    private boolean claims(Swipe swipe) {
        return swipe.edge()
                .filter(edge -> edge != EdgeGesture.BACK
                        || !system.model().ios()
                        || frontApp().isPresent())
                .isPresent();
    }

    private void perform(EdgeGesture gesture, Trail trail) {
        if (gesture.opensSwitcher(trail) && !(front instanceof Switcher)) {
            toggleSwitcher();
        } else if (gesture.completedBy(trail, system.model())) {
            switch (gesture) {
                case HOME -> swipeHome();
                case BACK -> back();
                case SHADE -> pullDownFrom(trail.start());
                case QUICK_SWITCH -> quickSwitch(trail.rightward() > 0);
            }
        }
    }

    /** An arm's swipe is slower and longer than a thumb's flick, and an iPhone at home takes it for the switcher's. */
    private void swipeHome() {
        if (shadeDown()) {
            closeShade();
        } else if (system.model().ios() && front.equals(home) && !running.isEmpty() && !home.folderOpen()) {
            toggleSwitcher();
        } else {
            goHome();
        }
    }

    private void showLauncher(Screen screen) {
        show(new RunningApp(new SystemScreen(screen, false), system), Transition.Kind.ZOOM_IN);
    }

    @Override
    public void pullDownShade() {
        showShade(new Shade(system, tiles, this::closeShade).screen(this::pullDownTiles));
    }

    private void pullDownFrom(Point start) {
        if (system.model().ios() ? start.x() > system.model().cutout().right() : shadeDown()) {
            pullDownTiles();
        } else {
            pullDownShade();
        }
    }

    private void pullDownTiles() {
        showShade(tiles.screen(this::closeShade));
    }

    private void showShade(Screen screen) {
        behindShade = shadeDown() ? behindShade : front;
        show(new RunningApp(new SystemScreen(screen, true), system), Transition.Kind.DROP);
    }

    private void closeShade() {
        show(behindShade, Transition.Kind.RAISE);
    }

    private boolean shadeDown() {
        return front instanceof RunningApp app && app.app() instanceof SystemScreen screen && screen.shade();
    }

    /** The order of apps holds until the new one is used, so a second swipe goes further back and not forth. */
    private void quickSwitch(boolean older) {
        int index = frontApp().map(running::indexOf).orElse(-1) + (older ? 1 : -1);
        if (index >= 0 && index < running.size()) {
            show(running.get(index), older ? Transition.Kind.SLIDE_OUT : Transition.Kind.SLIDE_IN);
            reordering.set(ORDER_FROZEN_FOR, this::reorder);
        }
    }

    private void reorder() {
        frontApp().filter(running::contains).ifPresent(app -> {
            running.remove(app);
            running.add(0, app);
        });
    }

    private void show(Surface next, Transition.Kind kind) {
        if (!next.equals(front)) {
            frontApp().ifPresent(RunningApp::pause);
            system.transitions().begin(kind);
            front = next;
        }
    }
}
