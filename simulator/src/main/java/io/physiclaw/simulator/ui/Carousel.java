package io.physiclaw.simulator.ui;

import java.awt.Color;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;

/** A strip of cards that scrolls sideways, with the next one cut off at the edge. */
public final class Carousel {
    private static final double CARD = 132;
    private static final double GAP = 14;

    public record Card(String title, String note, Ikon icon, Color color, Runnable open) {}

    private @Nullable Scroll scroll;

    public void layOut(Page page, List<Card> cards) {
        if (scroll == null) {
            scroll = page.navigator().newScroll();
        }
        Layer layer = page.body();
        Box strip = page.strip(CARD + 58);
        scroll.fit(Math.max(0, cards.size() * (CARD + GAP) + GAP - strip.width()), false);
        Box cell = strip.leftPart(CARD).shifted(GAP - scroll.offset(), 0);
        for (Card card : cards) {
            if (page.shows(cell)) {
                layer.fill(cell.topPart(CARD), 8, card.color);
                layer.icon("cover", card.icon, cell.topPart(CARD).centred(64, 64), Color.WHITE);
                layer.text(card.title, cell.topPart(22).shifted(0, CARD + 4), Style.BODY.sized(15));
                layer.text(card.note, cell.topPart(20).shifted(0, CARD + 25), Style.NOTE);
                layer.on(Press.TAP, cell, card.open);
            }
            cell = cell.shifted(CARD + GAP, 0);
        }
        layer.grip(Grip.Kind.SIDEWAYS, strip, scroll);
    }
}
