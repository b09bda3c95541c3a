package io.physiclaw.orchestrator.mcp;

import static java.util.stream.Collectors.averagingInt;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.physiclaw.orchestrator.fake.RigTestBase;
import java.util.List;
import org.junit.jupiter.api.Test;

class SchemasTest extends RigTestBase {
    /** The mean of the first release's 17 tools, measured in the same way. */
    private static final double MOST_MEAN_CHARACTERS = 880;

    @Test
    void onAverageTheyAreNoLongerThanTheFirstReleases() {
        double mean = definitions().stream()
                .collect(averagingInt(tool -> tool.toString().length()));

        assertThat(mean)
                .as("Every request to a model carries these characters")
                .isLessThanOrEqualTo(MOST_MEAN_CHARACTERS);
    }

    @Test
    void everyArgumentHasOnePlainType() {
        assertThat(definitions())
                .allSatisfy(tool -> assertPlain(tool.required("inputSchema")))
                .allSatisfy(tool -> assertThat(tool.toString()).doesNotContain("anyOf", "oneOf", "allOf", "$ref"));
    }

    private static void assertPlain(JsonNode schema) {
        assertThat(schema.path("type").isTextual()).as("%s", schema).isTrue();
        schema.path("properties").forEach(SchemasTest::assertPlain);
        if (schema.get("type").asText().equals("array")) {
            assertPlain(schema.path("items"));
        }
    }

    private List<JsonNode> definitions() {
        return rig.tools().stream()
                .map(McpTools::definition)
                .<JsonNode>map(new ObjectMapper()::valueToTree)
                .toList();
    }
}
