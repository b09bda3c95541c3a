package io.physiclaw.simulator.camera;

import java.awt.AlphaComposite;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.function.Consumer;
import org.opencv.core.Core;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.Size;
import org.opencv.imgproc.Imgproc;

/**
 * A partly clear picture to lay over the frame, built from the front backwards. It holds only what is out of focus, so
 * half the frame's resolution is enough. Places and lengths are the frame's.
 */
final class Layer {
    static final int WIDTH = Optics.WIDTH / 2;
    static final int HEIGHT = Optics.HEIGHT / 2;
    /** The blur that halving and doubling bring. */
    static final double OWN_BLUR_PX = 1;

    private static final Rectangle WHOLE = new Rectangle(WIDTH, HEIGHT);
    private static final double LEAST_BLUR_PX = 0.7;
    private static final int COMPARED_AT_ONCE = 16;
    private static final int EVERY_OTHER_BYTE = 0x00FF00FF;

    private final BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_ARGB_PRE);
    private final int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    private final int[] before = new int[pixels.length];
    private final ByteBuffer shared = ByteBuffer.allocateDirect(4 * pixels.length);

    /** Returns the parts of the frame that now look different, with a margin. */
    Damage redraw(int marginPx, Runnable drawing) {
        System.arraycopy(pixels, 0, before, 0, pixels.length);
        Arrays.fill(pixels, 0);
        drawing.run();
        var damage = new Damage();
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x += COMPARED_AT_ONCE) {
                int from = y * WIDTH + x;
                int to = from + COMPARED_AT_ONCE;
                if (!Arrays.equals(pixels, from, to, before, from, to)) {
                    var changed = new Rectangle(2 * x, 2 * y, 2 * COMPARED_AT_ONCE, 2);
                    changed.grow(1 + marginPx, 1 + marginPx);
                    damage.add(changed);
                }
            }
        }
        return damage;
    }

    void drawBehind(Consumer<Graphics2D> drawing) {
        Mats.draw(image, graphics -> {
            graphics.setComposite(AlphaComposite.DstOver);
            graphics.scale(0.5, 0.5);
            drawing.accept(graphics);
        });
    }

    /** @param darkness for each of the layer's pixels, from 0 to 255 */
    void shadeBehind(byte[] darkness) {
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] += (((255 - (pixels[i] >>> 24)) * (darkness[i] & 0xFF)) >> 8) << 24;
        }
    }

    /** @param drawn holds all that is not clear */
    void blur(double deviationPx, Rectangle drawn) {
        int reach = (int) Math.ceil(1.25 * deviationPx);
        var region = new Rectangle(drawn.x / 2, drawn.y / 2, drawn.width / 2, drawn.height / 2);
        region.grow(reach + 2, reach + 2);
        region = region.intersection(WHOLE);
        if (deviationPx < LEAST_BLUR_PX || region.isEmpty()) {
            return;
        }
        IntBuffer ints = shared.order(ByteOrder.nativeOrder()).asIntBuffer();
        for (int y = 0; y < region.height; y++) {
            ints.put(y * region.width, pixels, (region.y + y) * WIDTH + region.x, region.width);
        }
        try (var mats = new Mats()) {
            Mat part = mats.own(new Mat(region.height, region.width, CvType.CV_8UC4, shared));
            var kernel = new Size(2 * reach + 1, 2 * reach + 1);
            Imgproc.GaussianBlur(part, part, kernel, deviationPx / 2, deviationPx / 2, Core.BORDER_REPLICATE);
        }
        for (int y = 0; y < region.height; y++) {
            ints.get(y * region.width, pixels, (region.y + y) * WIDTH + region.x, region.width);
        }
    }

    /** Doubles and blends in one pass, which costs half of what OpenCV's several do. */
    void layOver(Mat patch, Rectangle region) {
        var row = new byte[3 * region.width];
        var blended = new int[WIDTH];
        int first = Math.max(0, region.x / 2 - 1);
        int last = Math.min(WIDTH - 1, (region.x + region.width) / 2 + 1);
        for (int y = 0; y < region.height; y++) {
            int near = (region.y + y) / 2 * WIDTH;
            int far = neighbour(region.y + y, HEIGHT) * WIDTH;
            int any = 0;
            for (int x = first; x <= last; x++) {
                blended[x] = mixed(pixels[near + x], pixels[far + x]);
                any |= blended[x];
            }
            if (any != 0) {
                patch.get(y, 0, row);
                layOver(row, blended, region.x);
                patch.put(y, 0, row);
            }
        }
    }

    private static void layOver(byte[] row, int[] blended, int left) {
        for (int i = 0, x = left; i < row.length; i += 3, x++) {
            int over = mixed(blended[x >> 1], blended[neighbour(x, WIDTH)]);
            if (over != 0) {
                int passing = 256 - (over >>> 24);
                row[i] = (byte) (over + (((row[i] & 0xFF) * passing + 128) >> 8));
                row[i + 1] = (byte) ((over >> 8) + (((row[i + 1] & 0xFF) * passing + 128) >> 8));
                row[i + 2] = (byte) ((over >> 16) + (((row[i + 2] & 0xFF) * passing + 128) >> 8));
            }
        }
    }

    /** The second nearest of the layer's rows or columns to one of the frame's. */
    private static int neighbour(int inFrame, int count) {
        return Math.max(0, Math.min(count - 1, (inFrame >> 1) + 2 * (inFrame & 1) - 1));
    }

    /** Three parts to one, two channels at a time. */
    private static int mixed(int near, int far) {
        if (near == far) {
            return near;
        }
        int even = 3 * (near & EVERY_OTHER_BYTE) + (far & EVERY_OTHER_BYTE);
        int odd = 3 * ((near >>> 8) & EVERY_OTHER_BYTE) + ((far >>> 8) & EVERY_OTHER_BYTE);
        return ((even >> 2) & EVERY_OTHER_BYTE) | (((odd >> 2) & EVERY_OTHER_BYTE) << 8);
    }
}
