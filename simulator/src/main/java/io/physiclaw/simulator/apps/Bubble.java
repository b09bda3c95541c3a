package io.physiclaw.simulator.apps;

import io.physiclaw.simulator.ui.Box;
import io.physiclaw.simulator.ui.Page;
import io.physiclaw.simulator.ui.Photo;
import io.physiclaw.simulator.ui.Style;
import java.awt.Color;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import org.kordamp.ikonli.material.Material;

/** A message as its thread shows it: words, or a picture. */
record Bubble(String text, Optional<Photo> photo, boolean mine, boolean liked, LocalTime sentAt) {
    private static final double PHOTO_WIDTH = 96;

    Bubble(String text, Optional<Photo> photo, boolean mine) {
        this(text, photo, mine, false, LocalTime.now(ZoneId.systemDefault()).truncatedTo(ChronoUnit.MINUTES));
    }

    Bubble withLikeFlipped() {
        return new Bubble(text, photo, mine, !liked, sentAt);
    }

    MessagesApp.Message state() {
        return new MessagesApp.Message(text, photo.map(Photo::screen).orElse(""), mine, liked);
    }

    String preview() {
        return photo.isPresent() ? "Photo" : text;
    }

    /** Returns where it went. */
    Box layOut(Page page, ChatLook look) {
        Box bubble = photo.map(picture -> addPhoto(page, picture)).orElseGet(() -> look.addWords(page, this));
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

    Box onItsSide(Box line, double width) {
        return mine ? line.rightPart(width) : line.leftPart(width);
    }
}
