package io.physiclaw.simulator.phone;

import com.google.common.collect.Lists;
import io.physiclaw.simulator.ui.App;
import io.physiclaw.simulator.ui.Box;
import io.physiclaw.simulator.ui.Page;
import io.physiclaw.simulator.ui.Press;
import io.physiclaw.simulator.ui.Screen;
import io.physiclaw.simulator.ui.Style;
import io.physiclaw.simulator.world.Dice;
import java.awt.Color;
import java.util.List;

/** A grid of apps on a wallpaper. An icon and its caption are one target. */
final class HomeScreen {
    private static final int COLUMNS = 4;
    private static final double ICON = 60;

    private HomeScreen() {}

    static Screen of(List<App> apps, Dice dice) {
        var wallpaper = Color.getHSBColor((float) dice.between(0.45, 0.85), 0.55f, 0.42f);
        return new Screen("home", page -> {
            page.background(wallpaper);
            page.strip(24);
            for (List<App> line : Lists.partition(apps, COLUMNS)) {
                Box strip = page.strip(100).inset(12, 6);
                for (int i = 0; i < line.size(); i++) {
                    add(page, line.get(i), strip.column(i, COLUMNS));
                }
            }
        });
    }

    private static void add(Page page, App app, Box cell) {
        App.Launcher launcher = app.launcher();
        page.body().tile(launcher.caption(), launcher.icon(), cell.topPart(ICON).centred(ICON, ICON), launcher.color());
        page.body().text(launcher.caption(), cell.bottomPart(28), new Style(13, Color.WHITE, 0.5));
        page.body().on(Press.TAP, cell.inset(6, 0), page.opening(app.firstScreen()));
    }
}
