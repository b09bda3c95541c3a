package io.physiclaw.orchestrator.clipboard;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.bridge.Bridge;
import io.physiclaw.orchestrator.bridge.BridgeAddress;
import io.physiclaw.orchestrator.bridge.PageClipboard;
import io.physiclaw.orchestrator.control.PhoneSession;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.listing.RowSearch;
import io.physiclaw.orchestrator.touch.Touch;
import io.physiclaw.orchestrator.touch.TouchResult;
import io.physiclaw.orchestrator.touch.TouchTarget;
import io.physiclaw.orchestrator.view.Observation;
import io.physiclaw.orchestrator.view.Verdict;
import io.physiclaw.orchestrator.waiting.Looking;
import java.time.Duration;
import java.util.Optional;

/** Copies a text on any phone: Home, the page's icon, a tap on the page, and back. */
public record PageTrip(PhoneSession session, Launcher launcher) {
    /** Four gestures, and two more if the icon is not on the page that Home shows. */
    static final Duration USUAL_TIME = Duration.ofSeconds(20);

    private static final String ELSEWHERE =
            " If the page says that it is open somewhere else, the owner must close it there.";

    public void copy(String text) {
        TouchResult goingHome;
        try (var offer = session.bridge().pageClipboard().offer(text)) {
            goingHome = session.touch(Touch.unaimed(session.profile().home()));
            Observation opened = launcher.open(session, BridgeAddress.ICON_CAPTION, goingHome);
            if (!offer.awaitPainted()) {
                throw new Problem("The phone page did not reach the server, so nothing was copied. The owner must put"
                        + " the phone on this network, or add the page's icon again. " + Bridge.REMEDY);
            }
            session.touch(Touch.tap(invitation(opened)));
            if (!offer.awaitCopied()) {
                throw new Problem("The phone page was tapped, but did not say that it copied the text." + ELSEWHERE);
            }
        }
        boolean leftAnApp = goingHome.verdict() != Verdict.UNCHANGED;
        session.touch(Touch.unaimed(
                leftAnApp ? session.profile().previousApp() : session.profile().home()));
    }

    /** The page that painted the offer might be open on another device, so the camera must see it here. */
    private TouchTarget invitation(Observation opened) {
        return invitationIn(opened)
                .or(() -> Looking.until(Duration.ofSeconds(3), () -> invitationIn(session.look())))
                .orElseThrow(() -> new Problem(
                        "The icon did not open the phone page, or something covers it, so nothing was copied."
                                + ELSEWHERE));
    }

    private static Optional<TouchTarget> invitationIn(Observation sight) {
        return RowSearch.rowsSaying(sight.view(), PageClipboard.CAPTION).stream()
                .findFirst()
                .map(row -> TouchTarget.seenIn(sight, ScreenBox.of(row.getBox())));
    }
}
