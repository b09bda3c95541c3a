package io.physiclaw.simulator.phone;

import io.physiclaw.simulator.ui.Box;
import io.physiclaw.simulator.ui.Page;
import io.physiclaw.simulator.ui.Press;
import io.physiclaw.simulator.ui.Screen;
import io.physiclaw.simulator.ui.SearchField;
import io.physiclaw.simulator.ui.Style;
import io.physiclaw.simulator.ui.TextField;
import java.awt.Color;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.material.Material;

/** The launcher's search. It finds apps, among hits from the web and the store that have the same words. */
final class AppSearch {
    private final Supplier<List<AppIcon>> icons;
    private final TextField query;

    AppSearch(String placeholder, Supplier<List<AppIcon>> icons) {
        this.icons = icons;
        query = TextField.forSearch(placeholder);
    }

    TextField query() {
        return query;
    }

    String words() {
        return query.text().strip();
    }

    List<AppIcon> hits() {
        return icons.get().stream()
                .filter(icon -> icon.matches(words()))
                .sorted(Comparator.comparing(AppIcon::caption))
                .toList();
    }

    /** Enter opens the first app, or else searches the web. */
    void addField(Page page, Box box) {
        SearchField.layOut(page, query, box);
        query.onEnter(() -> {
            if (!words().isEmpty()) {
                hits().stream()
                        .findFirst()
                        .map(AppIcon::open)
                        .orElse(elsewhere(page, "web"))
                        .run();
            }
        });
    }

    void addOtherHits(Page page, String store) {
        String typed = words().toLowerCase(Locale.ROOT);
        String name = hits().stream().findFirst().map(AppIcon::caption).orElse(words());
        for (String suggestion : List.of(typed, typed + " app download")) {
            addHit(page, Material.SEARCH, suggestion, "", elsewhere(page, "web"));
        }
        addHeading(page, store);
        addHit(page, Material.GET_APP, name + " Pro", "Free · In-app purchases", elsewhere(page, "store"));
        addHeading(page, "Websites");
        addHit(page, Material.PUBLIC, name, "encyclopedia.example", elsewhere(page, "web"));
    }

    static void addHeading(Page page, String heading) {
        page.body()
                .text(heading, page.strip(34).inset(20, 0), Style.BODY.sized(15).in(page.faintInk()));
    }

    private static void addHit(Page page, Ikon icon, String title, String note, Runnable open) {
        Box line = page.strip(note.isEmpty() ? 44 : 60).inset(20, 0);
        Box words = line.rightPart(line.width() - 46).inset(0, 8);
        page.body().tile("hit", icon, line.leftPart(32).centred(32, 32), Color.GRAY);
        page.body().text(title, words.topPart(26), Style.BODY.in(page.ink()));
        page.body().text(note, words.bottomPart(18), Style.NOTE.in(page.faintInk()));
        page.body().on(Press.TAP, line, open);
    }

    private Runnable elsewhere(Page from, String where) {
        return from.opening(new Screen("search/" + where, page -> {
            page.titleWithBack(words());
            page.body().text("Cannot connect to the " + where, page.strip(200), Style.NOTE.centred());
        }));
    }
}
