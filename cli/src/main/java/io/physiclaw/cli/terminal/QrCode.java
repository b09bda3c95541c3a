package io.physiclaw.cli.terminal;

import com.google.zxing.BarcodeFormat;
import com.google.zxing.WriterException;
import com.google.zxing.common.BitMatrix;
import com.google.zxing.qrcode.QRCodeWriter;
import java.nio.charset.Charset;
import java.util.StringJoiner;

/** Draws a QR code in text. */
public final class QrCode {
    // Fixed entries of the 256-colour palette, which no dark or light theme redefines.
    private static final String BLACK_ON_WHITE = "\033[38;5;16;48;5;231m";
    private static final String BLACK_SQUARE = "\033[48;5;16m  ";
    private static final String WHITE_SQUARE = "\033[48;5;231m  ";
    private static final String RESET = "\033[0m";

    private QrCode() {}

    public static String draw(String text, Charset charset) {
        return charset.newEncoder().canEncode("█▀▄") ? inHalfBlocks(encode(text)) : inSpaces(encode(text));
    }

    /** Twice the size, for a console such as Windows's Chinese one, which has no half blocks. */
    private static String inSpaces(BitMatrix modules) {
        var lines = new StringJoiner("\n");
        for (int y = 0; y < modules.getHeight(); y++) {
            var line = new StringBuilder();
            for (int x = 0; x < modules.getWidth(); x++) {
                line.append(modules.get(x, y) ? BLACK_SQUARE : WHITE_SQUARE);
            }
            lines.add(line.append(RESET));
        }
        return lines.toString();
    }

    private static String inHalfBlocks(BitMatrix modules) {
        var lines = new StringJoiner("\n");
        for (int y = 0; y < modules.getHeight(); y += 2) {
            var line = new StringBuilder(BLACK_ON_WHITE);
            for (int x = 0; x < modules.getWidth(); x++) {
                boolean upper = modules.get(x, y);
                boolean lower = y + 1 < modules.getHeight() && modules.get(x, y + 1);
                line.append(upper ? (lower ? '█' : '▀') : (lower ? '▄' : ' '));
            }
            lines.add(line.append(RESET));
        }
        return lines.toString();
    }

    private static BitMatrix encode(String text) {
        try {
            return new QRCodeWriter().encode(text, BarcodeFormat.QR_CODE, 0, 0);
        } catch (WriterException e) {
            throw new IllegalArgumentException("Too long for a QR code", e);
        }
    }
}
