package io.physiclaw.arm.camera;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Random;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;

/** Pictures of noise, from an encoder that is not ours. */
final class Jpegs {
    private Jpegs() {}

    static byte[] noise(int width, int height, int seed) {
        return encode(width, height, seed, ImageWriteParam.MODE_DISABLED);
    }

    static byte[] progressiveNoise(int width, int height, int seed) {
        return encode(width, height, seed, ImageWriteParam.MODE_DEFAULT);
    }

    private static byte[] encode(int width, int height, int seed, int progressiveMode) {
        var image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        image.setRGB(
                0,
                0,
                width,
                height,
                new Random(seed).ints((long) width * height).toArray(),
                0,
                width);
        var writer = ImageIO.getImageWritersByFormatName("jpeg").next();
        var options = writer.getDefaultWriteParam();
        options.setProgressiveMode(progressiveMode);
        var bytes = new ByteArrayOutputStream();
        try (var output = ImageIO.createImageOutputStream(bytes)) {
            writer.setOutput(output);
            writer.write(null, new IIOImage(image, null, null), options);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
