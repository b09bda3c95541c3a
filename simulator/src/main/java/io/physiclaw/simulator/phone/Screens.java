package io.physiclaw.simulator.phone;

import io.physiclaw.simulator.ui.Element;
import io.physiclaw.simulator.ui.Layer;
import io.physiclaw.simulator.ui.Menu;
import io.physiclaw.simulator.ui.Navigator;
import io.physiclaw.simulator.ui.Page;
import io.physiclaw.simulator.ui.Paintings;
import io.physiclaw.simulator.ui.Point;
import io.physiclaw.simulator.ui.Press;
import io.physiclaw.simulator.ui.Screen;
import io.physiclaw.simulator.world.Painting;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The stack of open screens, with the home screen at its bottom. */
final class Screens implements Navigator {
    private record Open(Screen screen, Scroll scroll) {}

    private final PhoneModel model;
    private final Deque<Open> stack = new ArrayDeque<>();
    private @Nullable Menu menu;
    private @Nullable Transition transition;
    private long now = Long.MIN_VALUE;

    Screens(PhoneModel model, Screen home) {
        this.model = model;
        stack.push(new Open(home, new Scroll()));
    }

    @Override
    public void open(Screen screen) {
        leave(stack.size() == 1 ? Transition.Kind.ZOOM_IN : Transition.Kind.SLIDE_IN);
        stack.push(new Open(screen, new Scroll()));
    }

    /** Only Android's Back closes a menu or leaves an app. */
    @Override
    public void back() {
        boolean android = model.platform() != Platform.IOS;
        if (menu != null) {
            menu = android ? null : menu;
        } else if (stack.size() > 2) {
            leave(Transition.Kind.SLIDE_OUT);
            stack.pop();
        } else if (android) {
            goHome();
        }
    }

    @Override
    public void popUp(Menu shown) {
        menu = shown;
    }

    void goHome() {
        if (stack.size() > 1) {
            leave(Transition.Kind.ZOOM_OUT);
            closeApps();
        }
    }

    void switchTo(Screen screen) {
        leave(Transition.Kind.ZOOM_IN);
        closeApps();
        stack.push(new Open(screen, new Scroll()));
    }

    void press(Press press, Point point) {
        menuLayer()
                .map(layer -> layer.actionAt(press, point))
                .orElseGet(() -> page().actionAt(press, point))
                .ifPresent(Runnable::run);
    }

    void scrollBy(double points) {
        if (menu == null) {
            scroll().moveBy(points, page().scrollRange());
        }
    }

    void coast(double pointsPerSecond) {
        scroll().coast(menu == null ? pointsPerSecond : 0, now);
    }

    /** Time never runs backwards here, though a touch may be reported late. */
    void advanceTo(long micros) {
        now = Math.max(now, micros);
        if (scroll().coasting()) {
            scroll().advanceTo(now, page().scrollRange());
        }
        if (transition != null && transition.overBy(now)) {
            transition = null;
        }
    }

    boolean animating() {
        return transition != null || scroll().coasting();
    }

    String name() {
        return stack.getFirst().screen.name() + (menu == null ? "" : "/menu");
    }

    boolean dark() {
        return page().dark();
    }

    List<Element> elements() {
        return menuLayer().map(Layer::elements).orElseGet(() -> page().elements());
    }

    Painting painting() {
        Painting page = page().painting();
        Painting still = menuLayer()
                .<Painting>map(layer -> Paintings.Stack.of(page, layer.painting()))
                .orElse(page);
        return transition == null ? still : transition.frame(still, model.screen(), now);
    }

    private void leave(Transition.Kind kind) {
        transition = new Transition(kind, page().painting(), now);
        menu = null;
        coast(0);
    }

    private void closeApps() {
        while (stack.size() > 1) {
            stack.pop();
        }
    }

    private Page page() {
        var page = new Page(model.screen(), model.safeArea(), scroll().offset(), this);
        stack.getFirst().screen.layout().accept(page);
        return page;
    }

    private Optional<Layer> menuLayer() {
        return Optional.ofNullable(menu).map(shown -> shown.layOut(model.screen(), () -> menu = null));
    }

    private Scroll scroll() {
        return stack.getFirst().scroll;
    }
}
