package io.physiclaw.arm.grbl;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;

class ReplyPropertiesTest {
    @Property(seed = "1")
    void aStatusGivesItsPositionWhateverFollows(
            @ForAll @DoubleRange(min = -2000, max = 2000) double x,
            @ForAll @DoubleRange(min = -2000, max = 2000) double y,
            @ForAll("fields") String fields) {
        String line = String.format(Locale.ROOT, "<Hold:0|MPos:%.3f,%.3f,0.000%s>", x, y, fields);

        assertThat(BoardReply.parse(line)).isEqualTo(new Status("Hold:0", true, x, y, 0, 3, fields));
    }

    @Property(seed = "1")
    void aStatusThatWasCutShortGivesNoPosition(
            @ForAll("fields") String fields, @ForAll @IntRange(min = 1, max = 27) int lost) {
        String line = "<Idle|MPos:12.345,6.789,0.000" + fields + ">";

        assertThat(BoardReply.parse(line.substring(0, line.length() - lost))).isInstanceOf(BoardReply.Text.class);
    }

    @Property(seed = "1", tries = 5000)
    void noNoiseAcknowledgesALine(@ForAll("noise") String line) {
        assertThat(BoardReply.parse(line) instanceof BoardReply.Ok).isEqualTo(line.equals("ok"));
    }

    @Provide
    Arbitrary<String> fields() {
        return Arbitraries.subsetOf(
                        "|Bf:15,128", "|FS:0,750", "|WCO:1.000,2.000,0.000", "|Ov:100,100,100", "|A:S", "|Pn:X")
                .map(fields -> String.join("", fields));
    }

    @Provide
    Arbitrary<String> noise() {
        return Arbitraries.of(
                        "ok",
                        "error:",
                        "ALARM:",
                        "<Idle|MPos:",
                        "[MSG:",
                        "1.000",
                        "99999999999",
                        "٣",
                        ",",
                        "-",
                        ".",
                        "|",
                        ">",
                        "\0",
                        "\uFFFD")
                .list()
                .ofMaxSize(8)
                .map(pieces -> String.join("", pieces));
    }
}
