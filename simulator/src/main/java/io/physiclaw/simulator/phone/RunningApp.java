package io.physiclaw.simulator.phone;

import io.physiclaw.simulator.ui.App;
import io.physiclaw.simulator.ui.Box;
import io.physiclaw.simulator.ui.Editor;
import io.physiclaw.simulator.ui.Element;
import io.physiclaw.simulator.ui.Layer;
import io.physiclaw.simulator.ui.Navigator;
import io.physiclaw.simulator.ui.Page;
import io.physiclaw.simulator.ui.Paintings;
import io.physiclaw.simulator.ui.Photo;
import io.physiclaw.simulator.ui.Point;
import io.physiclaw.simulator.ui.Popup;
import io.physiclaw.simulator.ui.Press;
import io.physiclaw.simulator.ui.Screen;
import io.physiclaw.simulator.ui.Scroll;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An app's stack of open screens, which lasts until the app is quit. */
final class RunningApp implements Surface, Navigator {
    private static final class Open {
        final Screen screen;
        final Scroll scroll;

        @Nullable
        Editor focus;

        Open(Screen screen, Scroll scroll) {
            this.scroll = scroll;
            this.screen = screen;
        }
    }

    private final App app;
    private final Facilities system;
    private final Deque<Open> stack = new ArrayDeque<>();
    private @Nullable Popup popup;
    private @Nullable Dragging contact;

    RunningApp(App app, Facilities system) {
        this.app = app;
        this.system = system;
        rewind();
    }

    App app() {
        return app;
    }

    String caption() {
        return app.launcher().caption();
    }

    void rewind() {
        stack.clear();
        stack.push(new Open(app.firstScreen(), newScroll()));
        popup = null;
    }

    @Nullable
    Editor focused() {
        return top().focus;
    }

    String screenName() {
        return top().screen.name();
    }

    /** Whether a touch here would reach the app's own content. */
    boolean exposedAt(Point point) {
        return popup == null && !system.keyboard().covers(point);
    }

    /** Only Android's Back closes a popup or the keyboard. Returns false if nothing is left to go back from. */
    boolean stepBack() {
        boolean ios = system.model().ios();
        if (popup != null && (!ios || popup.modal())) {
            popup = ios ? popup : null;
        } else if (top().focus != null && !ios) {
            top().focus = null;
        } else if (stack.size() > 1) {
            back();
        } else {
            return false;
        }
        return true;
    }

    /** It is leaving the front. */
    void pause() {
        popup = null;
        top().scroll.stop();
    }

    @Override
    public boolean ios() {
        return system.model().ios();
    }

    @Override
    public void open(Screen screen) {
        pause();
        system.transitions().begin(Transition.Kind.SLIDE_IN);
        stack.push(new Open(screen, newScroll()));
    }

    @Override
    public void back() {
        if (stack.size() > 1) {
            pause();
            system.transitions().begin(Transition.Kind.SLIDE_OUT);
            stack.pop();
        }
    }

    @Override
    public void popUp(Popup shown) {
        popup = shown;
    }

    @Override
    public void focus(@Nullable Editor editor) {
        top().focus = editor;
    }

    @Override
    public boolean hasFocus(Editor editor) {
        return editor.equals(top().focus);
    }

    @Override
    public void offerEditMenu(Editor editor, Box anchor) {
        // A field near the bottom is about to ride up with the keyboard.
        double lowest = system.keyboard().area().y() - anchor.height() - 16;
        popup = system.clipboard()
                .menuFor(editor, anchor.shifted(0, Math.min(0, lowest - anchor.y())), caption(), this);
    }

    @Override
    public void toast(String words) {
        system.toast().show(words);
    }

    @Override
    public Scroll newScroll() {
        return new Scroll(system.timers(), ios());
    }

    @Override
    public void copy(String text) {
        system.clipboard().set(text, caption());
    }

    @Override
    public List<Photo> photos() {
        return system.photos().newestFirst();
    }

    @Override
    public void touched(Point point) {
        contact = null;
        if (!blocked() && system.keyboard().covers(point)) {
            system.keyboard().hold(point);
        } else if (!blocked() && room().contains(point)) {
            contact = new Dragging(page(), top().scroll, point, ios());
        }
    }

    @Override
    public boolean holds(Point point) {
        return contact == null ? system.keyboard().covers(point) : contact.holds();
    }

    @Override
    public boolean tracks(Point point) {
        return contact != null && contact.tracks();
    }

    @Override
    public void press(Press press, Point point) {
        Optional<Runnable> onPopup = popupLayer().flatMap(layer -> layer.actionAt(press, point));
        if (onPopup.isPresent() || blocked()) {
            onPopup.ifPresent(Runnable::run);
            return;
        }
        popup = null;
        if (contact != null && contact.stoppedSomething()) {
            return;
        }
        if (system.keyboard().covers(point)) {
            system.keyboard().press(press, point);
        } else {
            page().actionAt(press, point).ifPresent(Runnable::run);
        }
    }

    @Override
    public void drag(Swipe swipe) {
        if (contact != null && contact.drag(swipe)) {
            popup = null;
        }
    }

    @Override
    public void carry(Trail trail) {
        if (contact != null) {
            contact.carry(trail);
        }
    }

    @Override
    public void release(Swipe swipe) {
        if (!blocked() && swipe.trail().rightward() > system.model().screen().width() / 2) {
            page().actionAt(Press.SLIDE_RIGHT, swipe.trail().start()).ifPresent(Runnable::run);
        }
        if (contact != null) {
            contact.release(swipe);
        }
    }

    @Override
    public void lifted(Trail trail) {
        system.keyboard().release(trail.duration());
        if (contact != null) {
            contact.letGo(0);
        }
    }

    @Override
    public View view() {
        Page page = page();
        Layer keys = top().focus == null ? new Layer() : system.keyboard().layOut();
        Layer over = popupLayer().orElseGet(Layer::new);
        Stream<Element> under = Stream.concat(
                page.elements().stream()
                        .filter(element ->
                                !system.keyboard().covers(element.box().centre())),
                keys.elements().stream());
        return new View(
                screenName() + (popup == null ? "" : "/" + popup.name()),
                Paintings.Stack.of(page.painting(), keys.painting(), over.painting()),
                Stream.concat(blocked() ? Stream.empty() : under, over.elements().stream())
                        .toList(),
                page.dark(),
                top().focus == null ? page.dark() : system.keyboard().dark(),
                page.cursor().filter(any -> !blocked()));
    }

    private boolean blocked() {
        return popup != null && popup.modal();
    }

    private Page page() {
        Page page = layOut();
        return top().scroll.fit(page.scrollRange(), page.followsEnd()) ? layOut() : page;
    }

    private Page layOut() {
        var page = new Page(system.model().screen(), room(), top().scroll.offset(), this);
        top().screen.layout().accept(page);
        return page;
    }

    private Box room() {
        Box safe = system.model().safeArea();
        return top().focus == null
                ? safe
                : safe.topPart(system.keyboard().area().y() - safe.y());
    }

    private Optional<Layer> popupLayer() {
        return Optional.ofNullable(popup)
                .map(shown -> shown.layOut(system.model().screen(), () -> popup = null));
    }

    private Open top() {
        return stack.getFirst();
    }
}
