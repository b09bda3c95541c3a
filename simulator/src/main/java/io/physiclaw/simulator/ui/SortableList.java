package io.physiclaw.simulator.ui;

import com.google.common.primitives.Doubles;
import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.material.Material;

/** Rows that change places when one is held and then dragged. */
public final class SortableList {
    private static final double ROW = 56;

    private final List<String> rows;
    private @Nullable String carried;
    private double carriedTo;

    public SortableList(List<String> rows) {
        this.rows = new ArrayList<>(rows);
    }

    public List<String> rows() {
        return List.copyOf(rows);
    }

    public void layOut(Page page) {
        Box first = page.strip(ROW * rows.size()).topPart(ROW);
        for (int i = 0; i < rows.size(); i++) {
            Box line = first.shifted(0, i * ROW);
            if (!rows.get(i).equals(carried)) {
                add(page.body(), rows.get(i), line);
            }
            page.body().grip(Grip.Kind.HELD, line, new Carrying(rows.get(i), i));
        }
        if (carried != null) {
            Box line = first.shifted(0, carriedTo * ROW);
            page.body().fill(line, 0, Style.PANEL);
            add(page.body(), carried, line);
        }
    }

    private static void add(Layer layer, String row, Box line) {
        layer.text(row, line.inset(16, 0), Style.BODY);
        layer.icon("menu", Material.REORDER, line.rightPart(56).centred(22, 22), Color.GRAY);
        layer.fill(line.bottomPart(0.5), 0, Style.RULE);
    }

    private final class Carrying implements Grip {
        private final String row;
        private final int origin;

        Carrying(String row, int origin) {
            this.row = row;
            this.origin = origin;
        }

        @Override
        public void move(Point start, Point tip, double step) {
            carried = row;
            carriedTo = Doubles.constrainToRange(origin + (tip.y() - start.y()) / ROW, 0, rows.size() - 1);
            rows.remove(row);
            rows.add((int) Math.round(carriedTo), row);
        }

        @Override
        public void letGo(double speed) {
            carried = null;
        }
    }
}
