package io.physiclaw.mocks;

import static io.physiclaw.mocks.Rejection.rejectIf;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Reads a request to Gemini, and rejects what Gemini does. */
final class GeminiRules {
    private static final String SIGNATURE = "thoughtSignature";

    private GeminiRules() {}

    static String signatureOf(JsonNode part) {
        return Json.digest(part.at("/functionCall/name") + "" + part.at("/functionCall/args"));
    }

    static Seen read(JsonNode body, boolean wantsSignatures) {
        var transcript = new Transcript();
        transcript.system(Json.text(Json.parts(body.at("/systemInstruction/parts"))));
        body.path("tools").findValues("functionDeclarations").stream()
                .flatMap(JsonNode::valueStream)
                .forEach(tool -> declare(tool, transcript));
        boolean unsignedStepInThisTurn = false;
        boolean afterUser = false;
        for (JsonNode content : body.path("contents")) {
            List<JsonNode> parts = Json.parts(content.path("parts"));
            rejectIf(parts.isEmpty(), "contents.parts must not be empty.");
            boolean model = content.path("role").asText().equals("model");
            if (model) {
                List<JsonNode> calls = with("functionCall", parts);
                rejectIf(!calls.isEmpty() && !afterUser, "A function call turn must come after a user turn.");
                parts.forEach(GeminiRules::verify);
                unsignedStepInThisTurn |= !calls.isEmpty() && !calls.get(0).has(SIGNATURE);
                transcript.assistant(Json.text(parts), calls(calls));
            } else {
                readUser(parts, transcript);
                unsignedStepInThisTurn &= !with("functionResponse", parts).isEmpty();
            }
            afterUser = !model;
        }
        rejectIf(wantsSignatures && unsignedStepInThisTurn, "Function call is missing a thought_signature.");
        transcript.loseIf(
                wantsSignatures && transcript.hasUserAfterCall(), "Thoughts, by words or a picture beside a result");
        return transcript.seen();
    }

    private static void declare(JsonNode tool, Transcript transcript) {
        JsonNode parameters = tool.path("parameters");
        rejectIf(tool.has("parameters") && tool.has("parametersJsonSchema"), "Give only one kind of parameters.");
        transcript.tool(
                tool.path("name").asText(), tool.has("parameters") ? parameters : tool.path("parametersJsonSchema"));
        Json.schemas(parameters).forEach(schema -> {
            rejectIf(
                    schema.path("type").asText().equalsIgnoreCase("object")
                            && schema.path("properties").isEmpty(),
                    "parameters.properties should be non-empty for OBJECT type.");
            for (String keyword : List.of("additionalProperties", "$ref", "const", "oneOf")) {
                rejectIf(schema.has(keyword), "Unknown name " + keyword + " in parameters.");
            }
        });
    }

    private static void verify(JsonNode part) {
        rejectIf(
                part.has(SIGNATURE)
                        && !List.of(signatureOf(part), "skip_thought_signature_validator")
                                .contains(part.path(SIGNATURE).asText()),
                "Corrupted thought signature.");
    }

    private static List<Map.Entry<String, Call>> calls(List<JsonNode> parts) {
        List<Map.Entry<String, Call>> calls = new ArrayList<>();
        for (JsonNode part : parts) {
            JsonNode call = part.get("functionCall");
            calls.add(Map.entry(
                    idOf(call, calls.size()),
                    new Call(call.path("name").asText(), call.path("args").toString())));
        }
        return calls;
    }

    private static void readUser(List<JsonNode> parts, Transcript transcript) {
        List<JsonNode> results = with("functionResponse", parts);
        for (int i = 0; i < results.size(); i++) {
            JsonNode result = results.get(i).get("functionResponse");
            rejectIf(!result.path("response").isObject(), "functionResponse.response must be an object.");
            String text =
                    result.path("response").valueStream().map(JsonNode::asText).collect(Collectors.joining("\n"));
            transcript.result(idOf(result, i), text, result.path("parts").size());
        }
        transcript.requireAnswered();
        if (results.size() < parts.size()) {
            transcript.user(Json.text(parts), with("inlineData", parts).size());
        }
    }

    /** Without ids, results match calls by name and place. */
    private static String idOf(JsonNode callOrResult, int place) {
        return callOrResult.path("name").asText() + ":"
                + callOrResult.path("id").asText(Integer.toString(place));
    }

    private static List<JsonNode> with(String field, List<JsonNode> parts) {
        return parts.stream().filter(part -> part.has(field)).toList();
    }
}
