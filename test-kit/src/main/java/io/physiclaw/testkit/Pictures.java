package io.physiclaw.testkit;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import javax.imageio.ImageIO;

/** Screens for the simulator to show. While one is shown, taps open nothing. */
public final class Pictures {
    public static final int WIDTH = 400;
    public static final int HEIGHT = 860;

    public enum Kind {
        LIGHT(0xFFFFFF, 40),
        DARK(0x000000, 40),
        CLUTTERED(0x808080, 1500);

        private final int rgb;
        private final int shapes;

        Kind(int rgb, int shapes) {
            this.rgb = rgb;
            this.shapes = shapes;
        }
    }

    private Pictures() {}

    public static BufferedImage strewn(Kind kind, Random chance) {
        var picture = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = picture.createGraphics();
        pen.setColor(new Color(kind.rgb));
        pen.fillRect(0, 0, WIDTH, HEIGHT);
        for (int shape = 0; shape < kind.shapes; shape++) {
            int size = chance.nextInt(6, 70);
            int rounding = size / (1 + shape % 4);
            pen.setColor(new Color(chance.nextInt(1 << 24)));
            pen.fillRoundRect(chance.nextInt(-30, WIDTH), chance.nextInt(-30, HEIGHT), size, size, rounding, rounding);
        }
        return picture;
    }

    /** A copy with a band, between two fractions of the height, taken from another picture. */
    public static BufferedImage withBand(BufferedImage picture, BufferedImage other, double top, double bottom) {
        var both = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = both.createGraphics();
        pen.drawImage(picture, 0, 0, null);
        pen.setClip(0, (int) (top * HEIGHT), WIDTH, (int) ((bottom - top) * HEIGHT));
        pen.drawImage(other, 0, 0, null);
        return both;
    }

    public static Path save(BufferedImage picture, Path folder) throws IOException {
        Path file = Files.createTempFile(folder, "screen-", ".png");
        ImageIO.write(picture, "png", file.toFile());
        return file;
    }
}
