package io.physiclaw.agent.tool;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.physiclaw.common.Problem;
import io.physiclaw.common.tool.Parameter;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LocalToolTest {
    private static final Parameter<String> TEXT = Parameter.text("text", 5, "");
    private static final Parameter<Integer> TIMES =
            Parameter.oneOf("times", List.of(1, 2, 3), String::valueOf, "").orElse(2);
    private static final Parameter<String> END =
            Parameter.oneOf("end", List.of("A", "B"), String::valueOf, "").orElse("A");
    private static final LocalTool ECHO = new LocalTool(
            "echo",
            "",
            List.of(TEXT, TIMES, END),
            arguments -> arguments.get(TEXT).repeat(arguments.get(TIMES)) + arguments.get(END));

    @Test
    void takesAnEmptyOptionalArgumentForAnAbsentOne() {
        assertThat(ECHO.call("{\"text\": \"x\", \"times\": null, \"end\": \"\"}"))
                .isEqualTo("xxA");
        assertThat(ECHO.call("{\"text\": \"x\", \"times\": 3, \"end\": \"b\"}")).isEqualTo("xxxB");
    }

    @Test
    void checksEvenTheArgumentsThatTheHandlerDoesNotRead() {
        var careless = new LocalTool("careless", "", List.of(END), arguments -> "ran");
        assertThatThrownBy(() -> careless.call("{\"end\": \"C\"}")).hasMessageContaining("end must be one of");
    }

    @Test
    void listsTheRequiredArgumentsEvenIfThereAreNone() {
        assertThat(new LocalTool("bare", "", List.of(), arguments -> "").inputSchemaJson())
                .isEqualTo("{\"type\":\"object\",\"properties\":{},\"required\":[]}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                           | text is required
            {"text": "x"                 | not valid JSON
            {"text": "x"}{"text": "y"}   | not valid JSON
            null                         | must be a JSON object
            ["x"]                        | must be a JSON object
            {"text": "x", "tims": 1}     | no argument "tims". The arguments are text, times, end
            {"text": true}               | text must be a string
            {"text": "abcdef"}           | text has 6 characters. Shorten it to 5
            {"text": "x", "end": "C"}    | end must be one of A, B
            """)
    void saysWhatIsWrongWithArguments(String json, String complaint) {
        assertThatThrownBy(() -> ECHO.call(json)).isInstanceOf(Problem.class).hasMessageContaining(complaint);
    }
}
