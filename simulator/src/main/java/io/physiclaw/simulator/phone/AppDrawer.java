package io.physiclaw.simulator.phone;

import io.physiclaw.simulator.ui.Screen;
import io.physiclaw.simulator.ui.Style;
import java.awt.Color;

/** Android's list of all apps by name, under a search field that narrows it. */
final class AppDrawer {
    static final Color SURFACE = new Color(0xEEF0F8);

    private AppDrawer() {}

    static Screen screen(AppSearch search, Runnable close) {
        return new Screen("drawer", page -> {
            page.background(SURFACE);
            search.addField(page, page.header(76).inset(16, 14));
            page.onPullDown(close);
            AppIcon.addGrid(
                    page.body(), search.hits(), AppIcon.COLUMNS, () -> page.strip(AppIcon.ROW_HEIGHT + 12), Style.INK);
            if (!search.words().isEmpty()) {
                search.addOtherHits(page, "Play Store");
            }
        });
    }
}
