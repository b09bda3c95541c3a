package io.physiclaw.simulator.ui;

import java.awt.Color;
import org.kordamp.ikonli.material.Material;

/** A field of one line between a magnifier and, once it has text, a button that clears it. */
public final class SearchField {
    private static final double END = 38;

    private SearchField() {}

    public static void layOut(Page page, TextField field, Box box) {
        Layer bar = page.fixed();
        bar.fill(
                box,
                page.navigator().ios() ? 11 : box.height() / 2,
                page.dark() ? new Color(255, 255, 255, 45) : new Color(0, 0, 20, 22));
        bar.icon("search", Material.SEARCH, box.leftPart(END).centred(20, 20), page.faintInk());
        field.layOut(page, bar, box.centred(box.width() - 2 * END, TextField.LINE), box);
        Box end = box.rightPart(END);
        if (field.text().isEmpty()) {
            bar.icon("microphone", Material.MIC, end.centred(20, 20), page.faintInk());
        } else {
            bar.icon(
                    "close",
                    page.navigator().ios() ? Material.CANCEL : Material.CLOSE,
                    end.centred(19, 19),
                    page.faintInk());
            bar.on(Press.TAP, end, () -> {
                field.clear();
                page.navigator().focus(field);
            });
        }
    }
}
