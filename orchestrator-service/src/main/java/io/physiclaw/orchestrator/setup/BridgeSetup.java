package io.physiclaw.orchestrator.setup;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.bridge.Bridge;
import io.physiclaw.orchestrator.bridge.BridgeAddress;
import io.physiclaw.orchestrator.bridge.BrowserTab;
import io.physiclaw.orchestrator.bridge.FloatingButton;
import io.physiclaw.orchestrator.bridge.PageScene;
import io.physiclaw.orchestrator.bridge.PhoneRoute;
import io.physiclaw.orchestrator.geometry.PageRect;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.session.Caller;
import io.physiclaw.orchestrator.session.PhoneAccess;
import io.physiclaw.orchestrator.session.PhoneSession;
import io.physiclaw.orchestrator.tools.typing.AppOpener;
import io.physiclaw.orchestrator.tools.typing.PageCopier;
import io.physiclaw.orchestrator.tools.typing.Shortcuts;
import io.physiclaw.orchestrator.touch.TouchGate;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Supplier;

/** Proves each of the phone's routes by using it, and records those that work. */
public record BridgeSetup(PhoneAccess phone, Bridge bridge, AppOpener opener) {
    private static final Caller OWNER = new Caller("the bridge's set-up", TouchGate.OPEN);
    private static final Duration TIME_TO_ANSWER = Duration.ofSeconds(10);

    /** Clear of calibration's taps, of the system's gestures, and of a keyboard, which would push the button away. */
    private static final ScreenBox ALLOWED_HEIGHTS = new ScreenBox(0, 0.2, 1, 0.6);

    public void locateButton() {
        phone.use(OWNER, session -> {
            FloatingButton button = showing(viewport -> PageScene.BLANK, session.button()::learn)
                    .orElseThrow(() -> new Problem("The camera sees no AssistiveTouch button on the blank page. Turn it"
                            + " on, raise its Idle Opacity, and drag it to the left or right edge."));
            if (button.box().top() < ALLOWED_HEIGHTS.top() || button.box().bottom() > ALLOWED_HEIGHTS.bottom()) {
                throw new Problem("The AssistiveTouch button is too high or too low. Drag it to the left or right"
                        + " edge, about two fifths of the way down.");
            }
            bridge.save(bridge.proven().withButton(Optional.of(button)));
            return button;
        });
    }

    public void forgetButton() {
        bridge.save(bridge.proven().withButton(Optional.empty()));
    }

    public void prove(PhoneRoute route) {
        phone.use(OWNER, session -> {
            forget(route);
            switch (route) {
                case SCREENSHOT_SHORTCUT ->
                    showing(
                            BridgeSetup::neverShownBefore,
                            () -> shortcuts(session).screenshot(ScreenBox.WHOLE_SCREEN));
                case CLIPBOARD_SHORTCUT -> shortcuts(session).copy(BridgeAddress.ICON_CAPTION);
                case PAGE_ICON -> {
                    // The owner has only just let go of the phone, whose screen may still be moving.
                    session.look();
                    new PageCopier(session, opener).copy(BridgeAddress.ICON_CAPTION);
                }
            }
            bridge.save(bridge.proven().with(route));
            return route;
        });
    }

    public void forget(PhoneRoute route) {
        bridge.save(bridge.proven().without(route));
    }

    private Shortcuts shortcuts(PhoneSession session) {
        return new Shortcuts(
                session,
                bridge.proven().button().orElseThrow(() -> new Problem("The button is not located. " + Bridge.REMEDY)));
    }

    /** So that a screenshot from an earlier attempt cannot pass. */
    private static PageScene neverShownBefore(PageRect viewport) {
        return PageScene.saying(
                viewport, "Testing the screenshot", UUID.randomUUID().toString().substring(0, 18));
    }

    private <T> T showing(Function<PageRect, PageScene> scene, Supplier<T> work) {
        BrowserTab tab = bridge.page()
                .awaitTab(TIME_TO_ANSWER)
                .orElseThrow(() -> new Problem("The phone page is not in front. Open it on the phone, upright."));
        try {
            bridge.page().show(tab, scene.apply(tab.page()));
            return work.get();
        } finally {
            bridge.page().rest(PageScene::connected);
        }
    }
}
