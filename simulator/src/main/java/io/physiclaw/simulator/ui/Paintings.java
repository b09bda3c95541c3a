package io.physiclaw.simulator.ui;

import io.physiclaw.simulator.world.Painting;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.util.List;
import org.kordamp.ikonli.Ikon;

/** The few things that every screen is drawn from. They are values, so an unchanged screen equals itself. */
public final class Paintings {
    private Paintings() {}

    public record Fill(Box box, double radius, Color color) implements Painting {
        @Override
        public void paint(Graphics2D graphics) {
            graphics.setColor(color);
            graphics.fill(radius == 0 ? box.shape() : box.rounded(radius));
        }
    }

    public record Ring(Point centre, double radius, float thickness, Color color) implements Painting {
        @Override
        public void paint(Graphics2D graphics) {
            graphics.setColor(color);
            graphics.setStroke(new BasicStroke(thickness));
            graphics.draw(Box.around(centre, 2 * radius, 2 * radius).rounded(radius));
        }
    }

    public record Outline(Box box, double radius, float thickness, Color color) implements Painting {
        @Override
        public void paint(Graphics2D graphics) {
            graphics.setColor(color);
            graphics.setStroke(new BasicStroke(thickness));
            graphics.draw(box.rounded(radius));
        }
    }

    /** A whole screen, shrunk into a box with round corners. */
    public record Miniature(Painting painting, Box box, double scale, double radius) implements Painting {
        @Override
        public void paint(Graphics2D graphics) {
            var inside = (Graphics2D) graphics.create();
            inside.clip(box.rounded(radius));
            new Placed(painting, new Point(box.x(), box.y()), scale, box).paint(inside);
            inside.dispose();
        }
    }

    /** @param box as wide as the text, and as high as its size */
    record Text(String text, Box box, Color color) implements Painting {
        private static final double BASELINE = 0.87;

        @Override
        public void paint(Graphics2D graphics) {
            drawGlyphs(graphics, Typeface.TEXT, text, box, BASELINE, color);
        }
    }

    record Symbol(Ikon icon, Box box, Color color) implements Painting {
        @Override
        public void paint(Graphics2D graphics) {
            drawGlyphs(graphics, Typeface.ICONS, Character.toString(icon.getCode()), box, 1, color);
        }
    }

    /** Later ones lie on top. */
    public record Stack(List<Painting> paintings) implements Painting {
        public static Stack of(Painting... paintings) {
            return new Stack(List.of(paintings));
        }

        @Override
        public void paint(Graphics2D graphics) {
            paintings.forEach(painting -> painting.paint(graphics));
        }
    }

    /** A painting that is scaled, moved to an origin, and seen through a window. */
    public record Placed(Painting painting, Point origin, double scale, Box window) implements Painting {
        @Override
        public void paint(Graphics2D graphics) {
            var inside = (Graphics2D) graphics.create();
            inside.clip(window.shape());
            inside.translate(origin.x(), origin.y());
            inside.scale(scale, scale);
            painting.paint(inside);
            inside.dispose();
        }
    }

    /** A painting that is flattened towards a level, as on the far part of a drum. */
    record Flattened(Painting painting, double level, double scale) implements Painting {
        @Override
        public void paint(Graphics2D graphics) {
            var inside = (Graphics2D) graphics.create();
            inside.translate(0, level * (1 - scale));
            inside.scale(1, scale);
            painting.paint(inside);
            inside.dispose();
        }
    }

    private static void drawGlyphs(
            Graphics2D graphics, Typeface typeface, String text, Box box, double baseline, Color color) {
        if (!graphics.hitClip((int) box.x(), (int) box.y(), (int) box.width() + 2, (int) (1.3 * box.height()) + 2)) {
            return;
        }
        var pen = (Graphics2D) graphics.create();
        pen.setColor(color);
        pen.translate(box.x(), box.y() + baseline * box.height());
        pen.scale(box.height(), box.height());
        text.codePoints().mapToObj(typeface::glyph).forEach(glyph -> {
            pen.fill(glyph.outline());
            pen.translate(glyph.advance(), 0);
        });
        pen.dispose();
    }
}
