package io.physiclaw.simulator.apps;

import io.physiclaw.simulator.ui.Box;
import io.physiclaw.simulator.ui.Page;
import io.physiclaw.simulator.ui.Photo;
import io.physiclaw.simulator.ui.Style;
import io.physiclaw.simulator.ui.TextField;
import java.awt.Color;
import java.util.List;
import java.util.Optional;
import org.kordamp.ikonli.material.Material;

/** A message as its thread shows it: words, or a picture. */
record Bubble(String text, Optional<Photo> photo, boolean mine, boolean liked) {
    private static final double WIDEST_SHARE = 0.72;
    private static final double PHOTO_WIDTH = 96;

    Bubble withLikeFlipped() {
        return new Bubble(text, photo, mine, !liked);
    }

    MessagesApp.Message state() {
        return new MessagesApp.Message(text, photo.map(Photo::screen).orElse(""), mine, liked);
    }

    String preview() {
        return photo.isPresent() ? "Photo" : text;
    }

    /** Returns where it went. */
    Box layOut(Page page) {
        Box bubble = photo.map(picture -> addPhoto(page, picture)).orElseGet(() -> addWords(page));
        if (liked) {
            Box mark = onItsSide(page.strip(22).inset(24, 1).shifted(0, -3), 62);
            page.body().icon("like", Material.FAVORITE, mark.leftPart(16).centred(16, 16), new Color(0xE5484D));
            page.body().text("Liked", mark.rightPart(42), Style.NOTE);
        }
        return bubble;
    }

    private Box addPhoto(Page page, Photo picture) {
        Box bubble = onItsSide(page.strip(picture.heightAt(PHOTO_WIDTH) + 12).inset(16, 6), PHOTO_WIDTH);
        PhotoPicker.show(page, picture, bubble);
        return bubble;
    }

    private Box addWords(Page page) {
        List<String> lines =
                Style.BODY.wrapped(text, WIDEST_SHARE * page.window().width());
        double widest = lines.stream()
                .map(String::stripTrailing)
                .mapToDouble(Style.BODY::widthOf)
                .max()
                .orElseThrow();
        Box bubble = onItsSide(page.strip(31 + lines.size() * TextField.LINE).inset(16, 6), 30 + widest);
        page.body().fill(bubble, 18, mine ? Style.ACCENT : Style.PANEL);
        page.body()
                .lines(
                        lines,
                        bubble.inset(14.9, 9.5).topPart(TextField.LINE),
                        Style.BODY.in(mine ? Color.WHITE : Style.INK));
        return bubble;
    }

    private Box onItsSide(Box line, double width) {
        return mine ? line.rightPart(width) : line.leftPart(width);
    }
}
