package io.physiclaw.orchestrator.tools.typing;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.bridge.Bridge;
import io.physiclaw.orchestrator.bridge.BridgeAddress;
import io.physiclaw.orchestrator.bridge.PageClipboard;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.phone.RowSearch;
import io.physiclaw.orchestrator.rig.Polling;
import io.physiclaw.orchestrator.session.PhoneSession;
import io.physiclaw.orchestrator.session.StepRunner;
import io.physiclaw.orchestrator.touch.Observation;
import io.physiclaw.orchestrator.touch.Touch;
import io.physiclaw.orchestrator.touch.TouchTarget;
import io.physiclaw.proto.vision.Screen;
import java.time.Duration;
import java.util.Optional;

/** Copies a text on any phone: Home, the page's icon, a tap on the page, and back. */
public record PageCopier(PhoneSession session, AppOpener opener) {
    /** Four gestures, and two more if the icon is not on the page that Home shows. */
    static final Duration USUAL_TIME = Duration.ofSeconds(20);

    static final int GESTURES = 4;

    private static final String ELSEWHERE =
            " If the page says that it is open somewhere else, the owner must close it there.";

    public void copy(String text) {
        // The phone page may be in front, and black.
        StepRunner runner = new StepRunner(session, session.currentView(), "Nothing was copied.").leavingApp();
        boolean leftAnApp = runner.view().getScreen().getKind() != Screen.Kind.HOME;
        try (var offer = session.bridge().pageClipboard().offer(text)) {
            Observation opened = opener.open(runner, BridgeAddress.ICON_CAPTION);
            if (!offer.awaitPainted()) {
                runner.look();
                throw new Problem("The phone page did not reach the server, so nothing was copied. The owner must put"
                        + " the phone on this network, or add the page's icon again. " + Bridge.REMEDY);
            }
            TouchTarget invitation = invitation(opened, runner);
            runner.accept(invitation.views().get(0));
            runner.touch(view -> Touch.tap(invitationIn(view).orElse(invitation)));
            if (!offer.awaitCopied()) {
                runner.look();
                throw new Problem("The phone page was tapped, but did not say that it copied the text." + ELSEWHERE);
            }
        }
        runner.noteProgress("The text is on the clipboard, but the phone page is still in front.");
        runner.make(
                leftAnApp ? session.profile().previousApp() : session.profile().home());
    }

    /** The page that painted the offer might be open on another device, so the camera must see it here. */
    private TouchTarget invitation(Observation opened, StepRunner runner) {
        return invitationIn(opened)
                .or(() -> Polling.until(Duration.ofSeconds(3), () -> invitationIn(session.look())))
                .or(() -> invitationIn(runner.look()))
                .orElseThrow(() -> new Problem(
                        "The icon did not open the phone page, or something covers it, so nothing was copied."
                                + ELSEWHERE));
    }

    private static Optional<TouchTarget> invitationIn(Observation observation) {
        return RowSearch.rowsSaying(observation.view(), PageClipboard.CAPTION).stream()
                .findFirst()
                .map(row -> TouchTarget.seenIn(observation, ScreenBox.of(row.getBox())));
    }
}
