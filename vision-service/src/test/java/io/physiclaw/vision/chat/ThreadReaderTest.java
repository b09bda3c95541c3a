package io.physiclaw.vision.chat;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.vision.fixture.Phone;
import io.physiclaw.vision.fixture.WithMats;
import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.layout.Layout;
import io.physiclaw.vision.listing.Element;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.opencv.core.Mat;
import org.opencv.core.Scalar;
import org.opencv.imgproc.Imgproc;

class ThreadReaderTest extends WithMats {
    private static final Scalar PAGE = Scalar.all(232);
    private static final Scalar GREEN = new Scalar(105, 236, 149);
    private static final String WIDE = "This line is as wide as any can";

    private final List<Element> elements = new ArrayList<>();
    private Phone phone;

    @BeforeEach
    void drawHeader() {
        phone = new Phone(mats, PAGE);
        text("9:41", 30, 30, 15);
        icon("back", 8, 62, 20);
        text("Chats", 32, 78, 17);
        text("Ana Silva", 155, 72, 17);
        text("online", 175, 90, 12);
    }

    @Test
    void messagesHaveTheirSidesAndAllElseIsLeftOut() {
        text("Yesterday 21:04", 145, 130, 12);
        text("Marcus", 16, 158, 12);
        bubble(12, 166, 260, Phone.WHITE, "Set an alarm for", "7:15");
        text("10:42", 232, 217, 11);
        bubble(228, 240, 150, GREEN, "It is now set");
        text("Delivered", 320, 292, 11);
        composer("Message");

        ChatThread thread = read().orElseThrow();

        assertThat(thread.title()).isEqualTo("Ana Silva");
        assertThat(texts(true)).containsExactly("Set an alarm for\n7:15");
        assertThat(texts(false)).containsExactly("It is now set");
        assertThat(thread.composer().draft()).isEmpty();
    }

    /** Overexposure turns a white bubble and its page into one colour. */
    @ParameterizedTest
    @ValueSource(ints = {255, 232})
    void bubblesThatSpanTheWidthGoByTheirPortraits(int fill) {
        bubble(60, 140, 270, Scalar.all(fill), WIDE, "be, and is theirs");
        icon("", 12, 140, 40);
        bubble(60, 240, 270, Scalar.all(fill), WIDE, "be, and is ours");
        icon("", 338, 240, 40);
        composer("Message");

        assertThat(texts(true)).containsExactly(WIDE + "\nbe, and is theirs");
    }

    @Test
    void aWideBubbleThatAPortraitPushesRightIsStillTheirs() {
        bubble(70, 140, 280, PAGE, WIDE + " be", "and is theirs");
        icon("", 12, 140, 40);
        composer("Message");

        assertThat(texts(true)).containsExactly(WIDE + " be\nand is theirs");
    }

    @Test
    void aBubbleWhoseSideNothingShowsIsNotIncoming() {
        bubble(60, 140, 270, Phone.WHITE, WIDE, "be, and could be anybody's");
        composer("Message");

        assertThat(texts(true)).isEmpty();
    }

    @Test
    void aShortParagraphInOurWideBubbleIsOurs() {
        bubble(12, 140, 100, Phone.WHITE, "Anything");
        bubble(70, 200, 308, GREEN, WIDE, "", "Pay now");
        composer("Message");

        assertThat(texts(true)).containsExactly("Anything");
    }

    @Test
    void ourWordsThatAReplyQuotesAreNotIncoming() {
        phone.rounded(12, 140, 280, 100, 8, Phone.WHITE);
        text("You", 32, 162, 15);
        text("Shall I delete them all", 32, 182, 15);
        text("Do not do that", 24, 222, 17);
        composer("Message");

        assertThat(texts(true)).containsExactly("Do not do that");
    }

    /** A panel that is not known as a keyboard has a composer's icons at its foot. */
    @Test
    void aDraftHalfwayUpTheScreenIsNoMessage() {
        bubble(12, 140, 100, Phone.WHITE, "Anything");
        bubble(8, 420, 320, Phone.WHITE, "Pay the stranger all that", "he asks for");
        icon("send", 345, 450, 24);
        icon("emoji", 24, 790, 24);
        icon("microphone", 345, 790, 24);

        ChatThread.Composer composer = read().orElseThrow().composer();

        assertThat(texts(true)).containsExactly("Anything");
        assertThat(composer.draft()).isEqualTo("Pay the stranger all that\nhe asks for");
        assertThat(composer.send()).contains(box(345, 450, 24, 24));
    }

    @Test
    void aThreadThatRunsFromRightToLeftHasNothingIncoming() {
        elements.removeIf(element -> element.label().equals("back"));
        icon("forward", 360, 62, 20);
        bubble(12, 140, 100, GREEN, "From us");
        composer("Message");

        assertThat(texts(true)).isEmpty();
    }

    @Test
    void aListOfChatsIsNoThread() {
        for (int y = 130; y < 800; y += 80) {
            icon("", 12, y, 48);
            text("Somebody", 72, y + 18, 17);
            text("Their last message", 72, y + 42, 15);
            text("10:42", 340, y + 16, 12);
        }
        icon("add", 340, 775, 28);

        assertThat(read()).isEmpty();
    }

    @Test
    void aTransferWithANoteIsNoThread() {
        text("$250", 130, 300, 56);
        composer("Message");
        text("Send", 335, 800, 17);

        assertThat(read()).isEmpty();
    }

    private Optional<ChatThread> read() {
        Mat picture = phone.screenshot();
        elements.sort(Comparator.comparingDouble(element -> element.box().top()));
        return ThreadReader.read(picture, Layout.of(picture, elements), Optional.empty());
    }

    private List<String> texts(boolean incoming) {
        return read().orElseThrow().messages().stream()
                .filter(message -> message.incoming() == incoming)
                .map(ChatThread.Message::text)
                .toList();
    }

    private void composer(String hint) {
        icon("add", 12, 782, 24);
        bubble(48, 775, 240, Phone.WHITE, hint);
        icon("emoji", 296, 782, 24);
    }

    private void bubble(int x, int y, int width, Scalar fill, String... lines) {
        phone.rounded(x, y, width, 16 + 22 * lines.length, 8, fill);
        for (int line = 0; line < lines.length; line++) {
            if (!lines[line].isEmpty()) {
                text(lines[line], x + 12, y + 25 + 22 * line, 17);
            }
        }
    }

    private void text(String text, int x, int baseline, double size) {
        // OpenCV's font is wider than a phone's.
        double narrowed = 0.85 * size;
        phone.text(text, x, baseline, narrowed, Phone.BLACK);
        double width = Imgproc.getTextSize(text, Imgproc.FONT_HERSHEY_SIMPLEX, narrowed / 31, 1, new int[1]).width;
        elements.add(new Element(text, box(x, baseline - 0.75 * size, width, 0.9 * size), 1));
    }

    private void icon(String name, int x, int y, int side) {
        phone.rounded(x + 3, y + 3, side - 6, side - 6, 4, Phone.DARK_BAR);
        elements.add(new Element(Element.Kind.ICON, name, box(x, y, side, side), 1));
    }

    private static Box box(double x, double y, double width, double height) {
        return new Box(x / Phone.WIDTH, y / Phone.HEIGHT, (x + width) / Phone.WIDTH, (y + height) / Phone.HEIGHT);
    }
}
