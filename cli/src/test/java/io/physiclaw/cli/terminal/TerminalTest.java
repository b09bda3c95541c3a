package io.physiclaw.cli.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.ReaderException;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import java.io.BufferedReader;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.Writer;
import java.util.ArrayDeque;
import java.util.List;
import org.junit.jupiter.api.Test;

class TerminalTest {
    private static final int CELL_WIDTH = 6;
    private static final int CELL_HEIGHT = 14;

    @Test
    void aScannerReadsTheQrCodeOnABlackTerminal() throws ReaderException {
        String url = "http://192.168.100.200:8049/bridge?key=Zm9vYmFyYmF6_-F1eHF1dXhx";
        List<String> lines = QrCode.draw(url).lines().toList();
        assertThat(lines).hasSizeLessThan(24).allMatch(line -> line.startsWith("\033[38;5;16;48;5;231m"));

        int width = 80 * CELL_WIDTH;
        int[] pixels = new int[width * 24 * CELL_HEIGHT];
        for (int y = 0; y < lines.size() * CELL_HEIGHT; y++) {
            String cells = lines.get(y / CELL_HEIGHT).replaceAll("\033\\[[0-9;]*m", "");
            String inked = y % CELL_HEIGHT < CELL_HEIGHT / 2 ? "█▀" : "█▄";
            for (int x = 0; x < cells.length() * CELL_WIDTH; x++) {
                pixels[y * width + x] = inked.indexOf(cells.charAt(x / CELL_WIDTH)) >= 0 ? 0 : 0xFFFFFF;
            }
        }
        var picture = new BinaryBitmap(new HybridBinarizer(new RGBLuminanceSource(width, 24 * CELL_HEIGHT, pixels)));

        assertThat(new QRCodeReader().decode(picture).getText()).isEqualTo(url);
    }

    @Test
    void aKeyPressedBeforeAQuestionDoesNotAnswerIt() {
        var typed = new ArrayDeque<>(List.of("y", "n"));
        var keyboard = new BufferedReader(Reader.nullReader()) {
            @Override
            public boolean ready() {
                return typed.size() == 2;
            }

            @Override
            public String readLine() {
                return typed.poll();
            }
        };
        var screen = new PrintWriter(Writer.nullWriter());

        assertThat(new Terminal(keyboard, screen, screen, true).confirm("Move?", true))
                .isFalse();
    }
}
