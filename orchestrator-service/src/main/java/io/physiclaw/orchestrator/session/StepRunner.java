package io.physiclaw.orchestrator.session;

import com.google.common.base.Stopwatch;
import com.google.common.collect.Comparators;
import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.phone.Gesture;
import io.physiclaw.orchestrator.rig.Polling;
import io.physiclaw.orchestrator.rig.TimeLeft;
import io.physiclaw.orchestrator.touch.Observation;
import io.physiclaw.orchestrator.touch.Touch;
import io.physiclaw.orchestrator.touch.TouchRefused;
import io.physiclaw.orchestrator.touch.TouchResult;
import io.physiclaw.orchestrator.touch.TouchTarget;
import io.physiclaw.proto.vision.Overlay;
import io.physiclaw.proto.vision.Screen;
import io.physiclaw.proto.vision.View;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;

/**
 * Runs the steps of one tool. After an {@link Interruption} it neither touches nor returns a view, but stops the tool
 * and reports what happened and how far the work had got.
 */
public final class StepRunner {
    private static final Duration USUAL_STEP = Duration.ofSeconds(4);
    private static final Duration SPARE_TIME = Duration.ofSeconds(2);
    private static final Duration BANNER_GOES_IN = Duration.ofSeconds(9);
    private static final int MOST_AIMS = 3;

    private final PhoneSession session;
    private String progress;
    private boolean staysInApp = true;
    private Observation trusted;
    private Observation latest;
    private Duration longestStep = USUAL_STEP;

    /**
     * @param start whatever it shows, such as a dialog, is where the work is to be done
     * @param progress a sentence on what has and has not been done
     */
    public StepRunner(PhoneSession session, Observation start, String progress) {
        this.session = session;
        this.progress = progress;
        trusted = start;
        latest = start;
    }

    /** Starts from the screen as it is, unless the phone is locked. */
    public static StepRunner begin(PhoneSession session, String progress) {
        var runner = new StepRunner(session, session.currentView(), progress);
        if (Interruption.isLocked(runner.latest.view())) {
            throw new TouchRefused(Interruption.LOCK.sentence() + " " + progress, runner.latest);
        }
        return runner;
    }

    public PhoneSession session() {
        return session;
    }

    public void noteProgress(String sentence) {
        progress = sentence;
    }

    /** From here on the work is among the phone's own screens. */
    public StepRunner leavingApp() {
        staysInApp = false;
        return this;
    }

    /** Goes on from a screen that the tool knows for its own doing, though it might pass for an interruption. */
    public void accept(Observation expected) {
        trusted = expected;
        latest = expected;
    }

    /** The latest observation, if the work can go on from it. */
    public Observation observation() {
        if (!latest.equals(trusted) && interruptionIn(latest).isPresent()) {
            // One reading may be wrong, or may have caught an animation.
            latest = session.look();
            interruptionIn(latest).ifPresent(interruption -> {
                throw stop(Problem.Kind.SCREEN_CHANGED, interruption.sentence());
            });
        }
        trusted = latest;
        return latest;
    }

    public View view() {
        return observation().view();
    }

    public Observation look() {
        return goOnFrom(session.look());
    }

    /** For a view that was taken outside this runner. */
    public Observation goOnFrom(Observation observation) {
        latest = observation;
        return observation();
    }

    /** Makes a gesture that needs no target. What it leads to is judged by the next step. */
    public TouchResult make(Gesture gesture) {
        return touch(now -> Touch.on(TouchTarget.seenIn(now, ScreenBox.at(gesture.start())), centre -> gesture));
    }

    /** @param aim is asked again, with a new view, if the screen changes harmlessly before the tip comes down */
    public TouchResult touch(Function<Observation, Touch> aim) {
        for (int aims = 1; ; aims++) {
            Touch touch = aimPastAnyBanner(aim);
            int earlier = session.pipeline().touches();
            var taken = Stopwatch.createStarted();
            try {
                TouchResult result = session.touch(touch);
                longestStep = Comparators.max(longestStep, taken.elapsed());
                latest = result.observation();
                return result;
            } catch (Problem problem) {
                boolean changed =
                        problem.kind() == Problem.Kind.STALE_VIEW || problem.kind() == Problem.Kind.SCREEN_CHANGED;
                if (!changed || session.pipeline().touches() > earlier) {
                    throw problem;
                }
                latest = problem instanceof TouchRefused refused ? refused.observation() : session.look();
                if (aims == MOST_AIMS) {
                    observation();
                    throw stop(problem.kind(), "The screen keeps changing where the stylus would land.");
                }
            }
        }
    }

    /** A touch there would open the notification. */
    public boolean isUnderBanner(ScreenBox place) {
        Overlay overlay = view().getScreen().getOverlay();
        return overlay.getKind() == Overlay.Kind.BANNER
                && ScreenBox.of(overlay.getBox()).overlaps(place);
    }

    /** Whether it has gone. One for a call or an alarm stays. */
    public boolean outlastBannerOver(ScreenBox place) {
        return !isUnderBanner(place)
                || Polling.untilTrue(BANNER_GOES_IN, () -> {
                    look();
                    return !isUnderBanner(place);
                });
    }

    public TouchRefused stopForBanner() {
        return stop(Problem.Kind.SCREEN_CHANGED, "A banner stays where the stylus would land.");
    }

    /** At the pace of the slowest so far. */
    public boolean hasTimeFor(int steps) {
        return TimeLeft.allows(longestStep.multipliedBy(steps).plus(SPARE_TIME));
    }

    public TouchRefused stop(Problem.Kind kind, String reason) {
        return new TouchRefused(kind, reason + " " + progress, latest);
    }

    /** What, if anything, has come between the last view that the work went on from and this one. */
    public Optional<Interruption> interruptionIn(Observation now) {
        return Interruption.between(trusted.view(), now.view())
                .filter(found -> staysInApp || found != Interruption.CLOSED_APP)
                .or(() -> Optional.of(Interruption.DIALOG).filter(any -> isDimmed(now)));
    }

    private Touch aimPastAnyBanner(Function<Observation, Touch> aim) {
        Touch touch = aim.apply(observation());
        ScreenBox start = ScreenBox.at(touch.gesture().start());
        if (!isUnderBanner(start)) {
            return touch;
        }
        if (!outlastBannerOver(start)) {
            throw stopForBanner();
        }
        return aim.apply(observation());
    }

    /** A dialog whose outline is not found still dims the page. */
    private boolean isDimmed(Observation now) {
        return staysInApp
                && now.view().getScreen().getKind() == Screen.Kind.APP
                && Interruption.haveWordsInCommon(trusted.view(), now.view())
                && session.screen().isDimmedSince(trusted, now);
    }
}
