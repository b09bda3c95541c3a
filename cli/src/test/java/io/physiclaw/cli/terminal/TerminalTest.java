package io.physiclaw.cli.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.google.zxing.BinaryBitmap;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.ReaderException;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import java.io.BufferedReader;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.Charset;
import java.util.ArrayDeque;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TerminalTest {
    private static final int CELL_WIDTH = 6;
    private static final int CELL_HEIGHT = 14;
    private static final String URL = "http://192.168.100.200:8049/bridge?key=Zm9vYmFyYmF6_-F1eHF1dXhx";

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "IBM437", "IBM850"})
    void aScannerReadsTheQrCodeOnABlackTerminal(Charset charset) throws ReaderException {
        List<String> lines = linesShownIn(charset);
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
        assertThat(scan(width, pixels)).isEqualTo(URL);
    }

    @Test
    void aScannerReadsItOnAChineseConsoleToo() throws ReaderException {
        List<String> lines = linesShownIn(Charset.forName("ms936"));

        int width = lines.size() * CELL_HEIGHT;
        int[] pixels = new int[width * width];
        for (int y = 0; y < width; y++) {
            List<String> squares = Splitter.on("  ").splitToList(lines.get(y / CELL_HEIGHT));
            for (int x = 0; x < width; x++) {
                pixels[y * width + x] = squares.get(x / CELL_HEIGHT).equals("\033[48;5;231m") ? 0xFFFFFF : 0;
            }
        }
        assertThat(scan(width, pixels)).isEqualTo(URL);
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

    private static List<String> linesShownIn(Charset charset) {
        return new String(QrCode.draw(URL, charset).getBytes(charset), charset)
                .lines()
                .toList();
    }

    private static String scan(int width, int[] pixels) throws ReaderException {
        var picture = new RGBLuminanceSource(width, pixels.length / width, pixels);
        return new QRCodeReader()
                .decode(new BinaryBitmap(new HybridBinarizer(picture)))
                .getText();
    }
}
