package io.physiclaw.cli;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import io.physiclaw.cli.mcp.ToolCaller;
import io.physiclaw.cli.process.Invocation;
import io.physiclaw.cli.rig.McpLocation;
import io.physiclaw.cli.rig.ToolResult;
import io.physiclaw.common.Problem;
import io.physiclaw.common.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "call", description = "Call one tool on the running server or demo. Exits 1 if the tool failed.")
final class CallCommand implements Callable<Integer> {
    private static final String EXAMPLE = "'{\"bbox\": [0.1, 0.2, 0.3, 0.4]}'";

    private final Invocation invocation;

    @Parameters(index = "0", paramLabel = "TOOL", description = "Such as peek, tap, swipe or home_screen.")
    private String tool = "";

    @Parameters(index = "1", arity = "0..1", paramLabel = "JSON", description = "Its arguments, such as " + EXAMPLE)
    private String json = "{}";

    @Option(names = "--image", paramLabel = "FILE", description = "Save the JPEG that the tool returns.")
    private Optional<Path> imageFile = Optional.empty();

    @Mixin
    private final PortOption port = new PortOption();

    CallCommand(Invocation invocation) {
        this.invocation = invocation;
    }

    @Override
    public Integer call() {
        Map<String, Object> arguments = parseArguments();
        imageFile.ifPresent(CallCommand::requireWritable);
        Settings settings = port.applyTo(invocation).settings();
        ToolResult result = new ToolCaller(
                        McpLocation.find(settings.home(), settings.server().port()))
                .call(tool, arguments);
        result.texts().forEach(invocation.terminal()::say);
        imageFile.ifPresent(file -> saveImage(result, file));
        return result.failed() ? 1 : 0;
    }

    private Map<String, Object> parseArguments() {
        var mapper = JsonMapper.builder()
                .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                .build();
        try {
            JsonNode tree = mapper.readTree(json);
            if (!tree.isObject()) {
                throw new Problem("The arguments must be one JSON object, such as " + EXAMPLE);
            }
            return mapper.convertValue(tree, new TypeReference<>() {});
        } catch (JsonProcessingException e) {
            // The parser's asides name its own classes and settings.
            String cause = e.getOriginalMessage().replaceFirst("(?s)(: enable | \\((start marker|for|of type) ).*", "");
            throw new Problem("The arguments are not valid JSON: %s. Write them like %s".formatted(cause, EXAMPLE), e);
        }
    }

    /** Before the call, since a touch cannot be made again for the sake of its picture. */
    private static void requireWritable(Path file) {
        Path absolute = file.toAbsolutePath();
        if (Files.isDirectory(file) || !Files.isWritable(Files.exists(file) ? file : absolute.resolveSibling("."))) {
            throw new Problem(
                    "Cannot write %s. Give --image a file in a folder that you may write to.".formatted(file));
        }
    }

    /** Only warns: exit status 1 would make a script think that the touch had not happened. */
    private void saveImage(ToolResult result, Path file) {
        Optional<byte[]> image = result.picture();
        if (image.isEmpty()) {
            invocation.terminal().warn("No picture came back, so %s was not written.".formatted(file));
            return;
        }
        try {
            Files.write(file, image.get());
        } catch (IOException e) {
            invocation.terminal().warn("The tool ran, but %s could not be written (%s).".formatted(file, e));
        }
    }
}
