package io.physiclaw.simulator.phone;

import io.physiclaw.simulator.ui.Box;
import io.physiclaw.simulator.ui.Press;
import io.physiclaw.simulator.ui.Screen;
import java.awt.Color;
import java.util.List;

/** An iPhone's search, whose field sits on the keyboard. */
final class Spotlight {
    private Spotlight() {}

    static Screen screen(AppSearch search, Color backdrop, Runnable close) {
        return new Screen("search", page -> {
            page.background(backdrop);
            Box footer = page.bareFooter(40);
            search.addField(page, footer);
            page.body().on(Press.TAP, page.window(), close);
            boolean asked = !search.words().isEmpty();
            List<AppIcon> hits = search.hits().stream().limit(AppIcon.COLUMNS).toList();
            if (!hits.isEmpty()) {
                AppSearch.addHeading(page, asked ? "Top Hit" : "Siri Suggestions");
                AppIcon.addGrid(page.body(), hits, AppIcon.COLUMNS, () -> page.strip(AppIcon.ROW_HEIGHT), Color.WHITE);
            }
            if (asked) {
                AppSearch.addHeading(page, "Suggestions");
                search.addOtherHits(page, "App Store");
            }
        });
    }
}
