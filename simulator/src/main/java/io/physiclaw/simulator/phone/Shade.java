package io.physiclaw.simulator.phone;

import io.physiclaw.simulator.ui.Box;
import io.physiclaw.simulator.ui.Grip;
import io.physiclaw.simulator.ui.Layer;
import io.physiclaw.simulator.ui.Menu;
import io.physiclaw.simulator.ui.Notice;
import io.physiclaw.simulator.ui.Page;
import io.physiclaw.simulator.ui.Press;
import io.physiclaw.simulator.ui.Screen;
import io.physiclaw.simulator.ui.Style;
import java.awt.Color;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.kordamp.ikonli.material.Material;

/** The notifications, pulled down from the top: under a clock on iOS, and under four tiles on Android. */
final class Shade {
    private static final double DISMISSING_SHARE = 0.4;

    private final Facilities system;
    private final QuickSettings tiles;
    private final Runnable close;
    private final Set<String> spread = new HashSet<>();

    Shade(Facilities system, QuickSettings tiles, Runnable close) {
        this.system = system;
        this.tiles = tiles;
        this.close = close;
    }

    Screen screen(Runnable pulledFurther) {
        return new Screen("notifications", page -> {
            List<List<Notifications.Entry>> piles = system.notifications().piles();
            if (system.model().ios()) {
                addClock(page, !piles.isEmpty());
            } else {
                tiles.addFirstRows(page);
                page.onPullUp(close);
                page.onPullDown(pulledFurther);
            }
            piles.forEach(pile -> addPile(page, pile));
            Box foot = page.strip(64).inset(16, 12);
            Style white = Style.BODY.sized(15).in(Color.WHITE).centred();
            if (piles.isEmpty()) {
                page.body().text(system.model().ios() ? "No Older Notifications" : "No notifications", foot, white);
            } else if (!system.model().ios()) {
                addButton(page, "Manage", foot.leftPart(100), white, () -> {});
                addButton(page, "Clear all", foot.rightPart(100), white, () -> {
                    system.notifications().clear();
                    close.run();
                });
            }
        });
    }

    private void addClock(Page page, boolean any) {
        page.background(system.wallpaper());
        LockFace.addClock(page.body(), system, page.strip(250), LocalDateTime.now(ZoneId.systemDefault()));
        if (any) {
            Box heading = page.strip(48).inset(16, 0);
            page.body()
                    .text("Notification Centre", heading, Style.BODY.sized(24).in(Color.WHITE));
            Box cross = heading.rightPart(32).centred(32, 32);
            page.body().fill(cross, 16, new Color(255, 255, 255, 60));
            page.body().icon("close", Material.CLOSE, cross.centred(18, 18), Color.WHITE);
            var clear = new Menu(cross, List.of(new Menu.Choice("Clear", system.notifications()::clear)));
            page.body().on(Press.TAP, cross, () -> page.navigator().popUp(clear));
        }
    }

    /** Only its newest shows until it is spread: by a tap on iOS, and by its count on Android. */
    private void addPile(Page page, List<Notifications.Entry> pile) {
        String screen = pile.get(0).screen();
        boolean piled = pile.size() > 1 && !spread.contains(screen);
        Layer layer = page.body();
        for (Notifications.Entry entry : piled ? pile.subList(0, 1) : pile) {
            Box card = page.strip(Notice.HEIGHT + (piled ? 18 : 8)).inset(10, 0).topPart(Notice.HEIGHT);
            if (piled) {
                layer.fill(card.inset(12, 0).shifted(0, 9), 20, new Color(236, 236, 240, 150));
            }
            entry.notice().layOut(layer, card);
            layer.on(Press.TAP, card, entry.open());
            if (piled) {
                Box count = card.rightPart(46).bottomPart(38);
                layer.fill(count.centred(28, 20), 10, new Color(0xD0D0D8));
                layer.text(String.valueOf(pile.size()), count, Style.NOTE.centred());
                layer.on(Press.TAP, system.model().ios() ? card : count, () -> spread.add(screen));
            }
            layer.grip(Grip.Kind.SIDEWAYS, card, (start, tip, step) -> {
                double outward = system.model().ios() ? start.x() - tip.x() : Math.abs(tip.x() - start.x());
                if (outward > DISMISSING_SHARE * card.width()) {
                    system.notifications().dismiss(screen);
                }
            });
        }
    }

    private static void addButton(Page page, String label, Box box, Style style, Runnable action) {
        page.body().fill(box, 20, QuickSettings.TILE);
        page.body().text(label, box, style);
        page.body().on(Press.TAP, box, action);
    }
}
