package io.physiclaw.simulator.phone;

import com.google.common.collect.Iterables;
import io.physiclaw.simulator.ui.Box;
import io.physiclaw.simulator.ui.Layer;
import io.physiclaw.simulator.ui.Notice;
import io.physiclaw.simulator.ui.Style;
import java.awt.Color;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.material.Material;

/** The lock screen's clock, date and notifications. */
final class LockFace {
    private static final int MOST_NOTICES = 3;
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("HH:mm", Locale.ROOT);
    private static final DateTimeFormatter DATE = DateTimeFormatter.ofPattern("EEEE d MMMM", Locale.ENGLISH);
    private static final DateTimeFormatter CHINESE_DATE = DateTimeFormatter.ofPattern("M月d日 EEEE", Locale.CHINESE);

    private LockFace() {}

    static Layer layOut(Facilities system, LocalDateTime now, List<Notice> newestFirst, boolean seekingFace) {
        Language language = system.language();
        boolean ios = system.model().ios();
        Box safe = system.model().safeArea();
        var white = new Style(20, Color.WHITE, 0.5);
        var layer = new Layer();
        layer.fill(system.model().screen(), 0, system.wallpaper());
        layer.icon("lock", Material.LOCK, safe.topPart(40).centred(22, 22), Color.WHITE);
        addClock(layer, system, safe, now);
        if (seekingFace) {
            layer.text(
                    language.either("Face ID", "面容 ID"), safe.centred(200, 30).shifted(0, -60), white);
        }
        // iOS piles notifications up from the bottom, and Android hangs them under the clock.
        Box card = safe.inset(10, 0).topPart(Notice.HEIGHT).shifted(0, ios ? safe.height() - 185 : 220);
        for (Notice notice : Iterables.limit(newestFirst, MOST_NOTICES)) {
            notice.layOut(layer, card);
            card = card.shifted(0, (ios ? -1 : 1) * (Notice.HEIGHT + 8));
        }
        Box corners = safe.bottomPart(50).inset(44, 0).shifted(0, -30);
        addShortcut(
                layer, ios ? "flashlight" : "phone", ios ? Material.HIGHLIGHT : Material.PHONE, corners.leftPart(50));
        addShortcut(layer, "camera", Material.PHOTO_CAMERA, corners.rightPart(50));
        layer.text(
                ios ? language.either("Swipe up to open", "向上轻扫以解锁") : language.either("Swipe to unlock", "滑动解锁"),
                safe.bottomPart(24),
                white.sized(15));
        return layer;
    }

    static void addClock(Layer layer, Facilities system, Box area, LocalDateTime now) {
        boolean ios = system.model().ios();
        var white = new Style(20, Color.WHITE, 0.5);
        layer.text(
                now.format(system.language().either(DATE, CHINESE_DATE)),
                area.topPart(28).shifted(0, ios ? 44 : 160),
                white);
        layer.text(now.format(TIME), area.topPart(96).shifted(0, ios ? 72 : 60), white.sized(ios ? 92 : 76));
    }

    private static void addShortcut(Layer layer, String name, Ikon icon, Box button) {
        layer.fill(button, 25, new Color(0, 0, 0, 80));
        layer.icon(name, icon, button.centred(24, 24), Color.WHITE);
    }
}
