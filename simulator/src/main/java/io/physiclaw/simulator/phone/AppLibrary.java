package io.physiclaw.simulator.phone;

import com.google.common.collect.Lists;
import io.physiclaw.simulator.ui.Box;
import io.physiclaw.simulator.ui.Layer;
import io.physiclaw.simulator.ui.Press;
import io.physiclaw.simulator.ui.Style;
import java.awt.Color;
import java.util.List;
import org.kordamp.ikonli.material.Material;

/** The page after an iPhone's last: a search field, and every app in tiles of four with no captions. */
final class AppLibrary {
    private static final List<String> GROUPS = List.of("Suggestions", "Recently Added", "Utilities", "Other");
    private static final Color GLASS = new Color(255, 255, 255, 60);

    private AppLibrary() {}

    /** @param search also stands in for the group that a cluster of small icons opens */
    static void layOut(Layer layer, Box area, List<AppIcon> icons, Runnable search) {
        Box field = area.topPart(48).inset(24, 0);
        layer.fill(field, 16, GLASS);
        layer.icon("search", Material.SEARCH, field.centred(20, 20).shifted(-58, 0), Color.WHITE);
        layer.text(
                "App Library", field.shifted(8, 0), Style.BODY.in(Color.WHITE).centred());
        layer.on(Press.TAP, field, search);
        List<List<AppIcon>> groups = Lists.partition(icons, (icons.size() + GROUPS.size() - 1) / GROUPS.size());
        double pitch = area.width() / 2 - 16;
        for (int i = 0; i < groups.size(); i++) {
            Box tile = area.inset(16, 0)
                    .topPart(pitch)
                    .column(i % 2, 2)
                    .shifted(0, 64 + Math.floorDiv(i, 2) * (pitch + 16))
                    .inset(8, 8);
            List<AppIcon> apps = groups.get(i);
            layer.fill(tile, 24, GLASS);
            layer.text(GROUPS.get(i), tile.bottomPart(24).shifted(0, 25), new Style(13, Color.WHITE, 0.5));
            for (int n = 0; n < Math.min(apps.size(), 4); n++) {
                Box cell = tile.inset(6, 6).row(n / 2, 2).column(n % 2, 2).inset(6, 6);
                if (n == 3 && apps.size() > 4) {
                    AppIcon.addMiniatures(layer, apps.subList(3, apps.size()), cell, 2);
                    layer.on(Press.TAP, cell, search);
                } else {
                    apps.get(n).addBare(layer, cell);
                }
            }
        }
    }
}
