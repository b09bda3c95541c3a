package io.physiclaw.simulator.ui;

import java.awt.Color;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.material.Material;

/** A line of a list. Describe it, then end with what it does, which adds it to the page. */
public final class Row {
    private static final double MARGIN = 16;
    private static final double END_WIDTH = 110;
    private static final double NOTE_HEIGHT = 20;
    private static final Color SWITCHED_ON = new Color(0x30B455);

    private record Tile(Ikon icon, Color color) {}

    private final Page page;
    private final String title;
    private Style titleStyle = Style.BODY;
    private String note = "";
    private @Nullable Tile tile;

    Row(Page page, String title) {
        this.page = page;
        this.title = title;
    }

    public Row large() {
        titleStyle = Style.BODY.sized(38);
        return this;
    }

    /** A second, smaller line. */
    public Row note(String text) {
        note = text;
        return this;
    }

    public Row tile(Ikon icon, Color color) {
        tile = new Tile(icon, color);
        return this;
    }

    public void showing(String value) {
        page.body()
                .text(
                        value,
                        end(add(END_WIDTH), END_WIDTH),
                        Style.BODY.in(Style.FAINT_INK).flushRight());
    }

    public void opening(Screen next) {
        Box line = add(24);
        page.body().icon("forward", Material.CHEVRON_RIGHT, end(line, 24).centred(24, 24), Color.GRAY);
        page.body().on(Press.TAP, line, page.opening(next));
    }

    /** The word beside the switch flips it too. */
    public void switching(boolean on, Runnable flip) {
        Layer body = page.body();
        Box end = end(add(END_WIDTH), END_WIDTH);
        Box track = end.rightPart(51).centred(51, 31);
        body.text(on ? "On" : "Off", end.leftPart(44), Style.BODY.flushRight());
        body.fill(track, 15.5, on ? SWITCHED_ON : Style.RULE);
        body.fill((on ? track.rightPart(31) : track.leftPart(31)).inset(2, 2), 13.5, Color.WHITE);
        body.nameIcon(on ? "switch on" : "switch off", track);
        body.on(Press.TAP, end, flip);
    }

    public void withButton(String label, Runnable action) {
        page.body().button(label, end(add(84), 84).centred(84, 36), action);
    }

    private Box add(double endWidth) {
        Layer body = page.body();
        double titleHeight = titleStyle.size() + 8;
        Box line = page.strip(titleHeight + (note.isEmpty() ? 0 : NOTE_HEIGHT) + 26);
        Box words = line.leftPart(line.width() - endWidth).inset(MARGIN, 13);
        if (tile != null) {
            double side = Math.min(line.height() - 20, 48);
            body.tile(title, tile.icon, words.leftPart(side).centred(side, side), tile.color);
            words = words.rightPart(words.width() - side - 14);
        }
        body.text(title, words.topPart(titleHeight), titleStyle);
        if (!note.isEmpty()) {
            body.text(note, words.bottomPart(NOTE_HEIGHT), Style.NOTE);
        }
        body.fill(line.bottomPart(0.5).rightPart(line.right() - words.x()), 0, Style.RULE);
        return line;
    }

    private static Box end(Box line, double width) {
        return line.inset(MARGIN, 0).rightPart(width);
    }
}
