package io.physiclaw.simulator.apps;

import com.google.common.collect.Lists;
import io.physiclaw.simulator.ui.Box;
import io.physiclaw.simulator.ui.Page;
import io.physiclaw.simulator.ui.Paintings;
import io.physiclaw.simulator.ui.Photo;
import io.physiclaw.simulator.ui.Press;
import io.physiclaw.simulator.ui.Screen;
import java.awt.Color;
import java.util.List;
import java.util.function.Consumer;

/** A grid of the library, with the newest first. A picture opens to a preview, from which it is sent. */
record PhotoPicker(Consumer<Photo> send) {
    private static final int COLUMNS = 3;

    Screen screen() {
        return new Screen("photos", page -> {
            page.titleWithBack("Photos");
            for (List<Photo> photos : Lists.partition(page.navigator().photos(), COLUMNS)) {
                Box line = page.strip(page.window().width() / COLUMNS);
                for (int i = 0; i < photos.size(); i++) {
                    Box cell = line.column(i, COLUMNS).inset(4, 4);
                    show(page, photos.get(i), cell);
                    page.body().on(Press.TAP, cell, page.opening(preview(photos.get(i))));
                }
            }
        });
    }

    static void show(Page page, Photo photo, Box box) {
        page.body().add(photo.shrunkInto(box));
        page.body().add(new Paintings.Outline(box, 8, 1, Color.LIGHT_GRAY));
        page.body().nameIcon("photo", box);
    }

    private Screen preview(Photo photo) {
        return new Screen("photos/preview", page -> {
            page.titleWithBack("Preview");
            page.fixed().button("Send", page.footer(), () -> {
                send.accept(photo);
                page.navigator().back();
                page.navigator().back();
            });
            double width = 0.65 * page.window().width();
            show(page, photo, page.strip(photo.heightAt(width) + 32).centred(width, photo.heightAt(width)));
        });
    }
}
