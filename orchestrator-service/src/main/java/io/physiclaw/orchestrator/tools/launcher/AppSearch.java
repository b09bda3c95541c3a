package io.physiclaw.orchestrator.tools.launcher;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.phone.Direction;
import io.physiclaw.orchestrator.session.StepRunner;
import io.physiclaw.orchestrator.tools.scrolling.ScrollPane;
import io.physiclaw.orchestrator.tools.scrolling.Scroller;
import io.physiclaw.orchestrator.tools.typing.Clipboard;
import io.physiclaw.orchestrator.tools.typing.KeyboardMemory;
import io.physiclaw.orchestrator.tools.typing.Paster;
import io.physiclaw.orchestrator.tools.typing.TextEntry;
import io.physiclaw.orchestrator.tools.typing.Typability;
import io.physiclaw.orchestrator.touch.ChangeVerdict;
import io.physiclaw.orchestrator.touch.Observation;
import io.physiclaw.orchestrator.touch.TouchTarget;
import io.physiclaw.proto.vision.Control;
import io.physiclaw.proto.vision.Screen;
import io.physiclaw.proto.vision.View;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Looks for an app in an iPhone's search, or in Android's drawer and its search. Only an icon over its caption counts:
 * hits from the web and the store have the same words, but in rows. For that reason Enter is never pressed.
 */
final class AppSearch {
    /** So many letters bring most apps up. */
    private static final int FIRST_LETTERS = 3;

    /** A longer name may be cut. */
    private static final int LONGEST_WHOLE_CAPTION = 12;

    private final WantedApp app;
    private final StepRunner runner;
    private final KeyboardMemory keyboards;
    private String outcome = ", and neither a search nor a drawer opened.";

    AppSearch(WantedApp app, StepRunner runner, KeyboardMemory keyboards) {
        this.app = app;
        this.runner = runner;
        this.keyboards = keyboards;
    }

    /** The end of a sentence on why the app was not found. */
    String outcome() {
        return outcome;
    }

    /** From a home page. */
    Optional<TouchTarget> find() {
        if (runner.make(runner.session().profile().launcher().search()).verdict() != ChangeVerdict.CHANGED) {
            return Optional.empty();
        }
        Optional<ScreenBox> icon = app.amongIcons(runner.observation()).or(this::seek);
        icon.ifPresent(box -> app.rememberIcon(box, runner.observation()));
        return icon.map(box -> TouchTarget.seenIn(runner.observation(), box));
    }

    private Optional<ScreenBox> seek() {
        boolean drawer = runner.view().getScreen().getKind() == Screen.Kind.HOME;
        Optional<TouchTarget> field =
                runner.view().getScreen().hasKeyboard() ? Optional.empty() : fieldIn(runner.observation());
        String name = app.name().text().strip().toLowerCase(Locale.ROOT);
        boolean typable = Typability.isOnKeys(name);
        boolean hasField = runner.view().getScreen().hasKeyboard() || field.isPresent();
        String first = typable ? firstQuery(name) : name;
        if (hasField && (typable || !drawer) && enter(TextEntry.Request.query(first, false), field)) {
            outcome = ", nor among the hits of the phone's search.";
            Optional<ScreenBox> hit =
                    name.endsWith(first) ? hitIn(runner.observation()) : app.amongIcons(runner.observation());
            return hit.or(() -> byWholeName(name, first));
        }
        return drawer ? byScrolling() : Optional.empty();
    }

    /** Launchers match the start of any word. A cut caption shows how a long name starts, so its end is asked for. */
    private static String firstQuery(String name) {
        return name.length() > LONGEST_WHOLE_CAPTION
                ? name.substring(name.lastIndexOf(' ') + 1)
                : name.substring(0, Math.min(FIRST_LETTERS, name.length()));
    }

    private Optional<ScreenBox> byWholeName(String name, String typed) {
        var rest = name.startsWith(typed)
                ? TextEntry.Request.query(name.substring(typed.length()), false)
                : TextEntry.Request.query(name, true);
        if (!rest.text().isEmpty() && !enter(rest, Optional.empty())) {
            return Optional.empty();
        }
        // Hits may come a moment after the last key.
        return hitIn(runner.observation()).or(() -> hitIn(runner.look()));
    }

    private Optional<ScreenBox> hitIn(Observation hits) {
        return app.amongIcons(hits).or(() -> app.underCutCaption(hits.view()));
    }

    private Optional<ScreenBox> byScrolling() {
        outcome = ", nor in the drawer.";
        Scroller.Ending ending = new Scroller(runner, new ScrollPane(Optional.empty(), Direction.DOWN))
                .until(view -> HomeScreen.isPage(view)
                        || app.amongIcons(runner.observation()).isPresent());
        if (ending == Scroller.Ending.OUT_OF_TIME) {
            throw outOfTime();
        }
        return app.amongIcons(runner.observation());
    }

    /** False if this phone cannot enter it. */
    private boolean enter(TextEntry.Request query, Optional<TouchTarget> field) {
        var paster = new Paster(new Clipboard(runner.session(), (steps, page) -> {
            throw new Problem("The way to the phone page would close the search.");
        }));
        TextEntry.Report report;
        try {
            report = new TextEntry(query, field, runner.session(), keyboards, paster).enter();
        } catch (Problem problem) {
            if (problem.kind() != Problem.Kind.OTHER) {
                throw problem;
            }
            outcome = ", and the name could not be entered in the phone's search. If it is in a folder, open that.";
            runner.look();
            return false;
        }
        report.observation().ifPresentOrElse(runner::goOnFrom, runner::look);
        report.stoppedBy().ifPresent(kind -> {
            throw kind == Problem.Kind.OUT_OF_TIME
                    ? outOfTime()
                    : runner.stop(kind, "Typing its name in the phone's search broke off.");
        });
        return true;
    }

    private Problem outOfTime() {
        return runner.stop(Problem.Kind.OUT_OF_TIME, "Time ran out in the phone's search. Call again.");
    }

    /** Beside its magnifier, which in some launchers is a button of its own. */
    private static Optional<TouchTarget> fieldIn(Observation observation) {
        View view = observation.view();
        Stream<ScreenBox> magnifiers = view.getIconsList().stream()
                .filter(icon -> icon.getLabel().equals("search"))
                .map(icon -> ScreenBox.of(icon.getBox()));
        List<ScreenBox> fields = view.getScreen().getControlsList().stream()
                .filter(control -> control.getKind() == Control.Kind.FIELD)
                .map(control -> ScreenBox.of(control.getBox()))
                .toList();
        return (fields.size() == 1 ? Optional.of(fields.get(0)) : magnifiers.findFirst())
                .map(box -> TouchTarget.seenIn(observation, box));
    }
}
