package io.physiclaw.benchmarks.campaign;

import io.physiclaw.testkit.Pictures;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Random;
import javax.imageio.ImageIO;

/** The two screens that take turns on the glass. Any picture tells them apart. */
public enum TestScreen {
    LIGHT(Pictures.Kind.LIGHT),
    DARK(Pictures.Kind.DARK);

    private static final int SAMPLE_STEP_PX = 16;

    private final Pictures.Kind kind;

    TestScreen(Pictures.Kind kind) {
        this.kind = kind;
    }

    public static TestScreen of(byte[] jpeg) {
        BufferedImage view;
        try {
            view = ImageIO.read(new ByteArrayInputStream(jpeg));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        int balance = 0;
        for (int y = 0; y < view.getHeight(); y += SAMPLE_STEP_PX) {
            for (int x = 0; x < view.getWidth(); x += SAMPLE_STEP_PX) {
                balance += new Color(view.getRGB(x, y)).getGreen() > 127 ? 1 : -1;
            }
        }
        return balance > 0 ? LIGHT : DARK;
    }

    TestScreen other() {
        return this == LIGHT ? DARK : LIGHT;
    }

    public byte[] picture(Random chance) {
        var file = new ByteArrayOutputStream();
        try {
            ImageIO.write(Pictures.strewn(kind, chance), "png", file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return file.toByteArray();
    }
}
