package io.physiclaw.orchestrator.tools.launcher;

import io.physiclaw.orchestrator.phone.PhoneProfile;
import io.physiclaw.orchestrator.session.StepRunner;
import io.physiclaw.orchestrator.touch.ChangeVerdict;
import io.physiclaw.proto.vision.Screen;
import io.physiclaw.proto.vision.View;
import java.util.List;

/** Brings the phone to a page of the home screen. */
public final class HomeScreen {
    private static final int FEWEST_IN_DOCK = 2;

    private HomeScreen() {}

    /** A drawer and an app's own grid of icons have no Dock, and the App Library has no captions. */
    public static boolean isPage(View view) {
        List<AppIcon> icons = AppIcon.in(view);
        long docked = icons.stream().filter(AppIcon::isDocked).count();
        long captioned =
                icons.stream().filter(icon -> !icon.caption().isEmpty()).count();
        long bare = icons.size() - docked - captioned;
        return docked >= FEWEST_IN_DOCK && bare <= Math.max(captioned, docked);
    }

    /** Returns the verdict on its first gesture. */
    public static ChangeVerdict goTo(StepRunner runner) {
        PhoneProfile profile = runner.session().profile();
        ChangeVerdict verdict = runner.make(profile.home()).verdict();
        View view = runner.view();
        if (verdict == ChangeVerdict.CHANGED && !isSwitcher(view) && !isPage(view)) {
            // One Home may lead only out of the shade, or into the folder that the app is in.
            runner.make(profile.home());
        }
        if (isSwitcher(runner.view())) {
            profile.launcher().outOfSwitcher().ifPresent(runner::make);
        }
        return verdict;
    }

    private static boolean isSwitcher(View view) {
        return view.getScreen().getKind() == Screen.Kind.SWITCHER;
    }
}
