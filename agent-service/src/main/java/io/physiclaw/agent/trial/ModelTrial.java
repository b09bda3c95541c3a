package io.physiclaw.agent.trial;

import com.google.common.io.Resources;
import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.agent.tool.ToolSpecification;
import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.data.message.ChatMessage;
import dev.langchain4j.data.message.ImageContent;
import dev.langchain4j.data.message.SystemMessage;
import dev.langchain4j.data.message.TextContent;
import dev.langchain4j.data.message.UserMessage;
import dev.langchain4j.model.chat.request.json.JsonObjectSchema;
import io.physiclaw.agent.claude.ClaudeAssignment;
import io.physiclaw.agent.claude.ClaudeAssignment.Answer;
import io.physiclaw.agent.claude.ClaudeAssignment.Picture;
import io.physiclaw.agent.claude.ClaudeCode;
import io.physiclaw.agent.provider.LanguageModel;
import io.physiclaw.agent.provider.Usage;
import io.physiclaw.common.Problem;
import io.physiclaw.common.Supervision;
import io.physiclaw.common.settings.ModelName;
import io.physiclaw.common.settings.ModelSettings;
import io.physiclaw.common.settings.Provider;
import io.physiclaw.common.settings.Settings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;

/** The test behind Settings and {@code physiclaw models test}: the chosen model is to name a picture's colour through a tool. */
public final class ModelTrial {
    private static final String INSTRUCTIONS = "This is a test of your connection. Answer only by calling tools.";
    private static final String TASK = "Call report with the colour of the picture, in English.";
    private static final ToolSpecification REPORT = ToolSpecification.builder()
            .name("report")
            .description("Reports the picture's colour, or \"none\" if you see no picture.")
            .parameters(JsonObjectSchema.builder()
                    .addStringProperty("colour")
                    .required("colour")
                    .build())
            .build();
    private static final ToolSpecification LOOK = ToolSpecification.builder()
            .name("look")
            .description("Shows the picture.")
            .build();
    /** Together about 18,000 tokens. */
    private static final int PAGES_OF_FILLER = 12;

    private static final int SENTENCES_A_PAGE = 500;
    private static final Duration LONGEST_RUN = Duration.ofMinutes(2);

    /** @param report the arguments of its call, if it made one */
    private record Result(Optional<String> report, boolean sentPicture, List<Usage> spent) {}

    private ModelTrial() {}

    public static void main(String... arguments) {
        Supervision.exitWithParent();
        try {
            System.out.println(run(Settings.load().models()));
        } catch (Problem e) {
            System.out.println(e.getMessage());
            System.exit(1);
        }
    }

    public static Picture picture() {
        try {
            byte[] png = Resources.toByteArray(Resources.getResource(ModelTrial.class, "yellow.png"));
            return new Picture(Base64.getEncoder().encodeToString(png), "image/png");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static String run(ModelSettings configured) {
        ModelSettings settings = configured.withoutRetries();
        ModelName name = settings.requireChosen();
        Result result = name.provider() == Provider.CLAUDE_CODE
                ? ask(new ClaudeCode(settings))
                : ask(new LanguageModel(settings));
        String report = result.report()
                .orElseThrow(() -> new Problem(
                        "%s answered, but did not call the tool. The agent needs a model that can.".formatted(name)));
        if (name.provider() == Provider.LOCAL) {
            requireLongContext(new LanguageModel(settings), name);
        }
        String pictureFinding;
        if (!result.sentPicture()) {
            pictureFinding = "It takes no pictures, so it will work from the listing alone.";
        } else if (report.toLowerCase(Locale.ROOT).contains("yellow")) {
            pictureFinding = "It saw the picture.";
        } else {
            pictureFinding = "It took the picture but did not name its colour, so it may not see pictures.";
        }
        Usage usage = result.spent().stream().reduce(Usage.NONE, Usage::plus);
        return String.join(
                " ",
                "%s called the tool.".formatted(name),
                pictureFinding,
                "Tokens: %d in, %d out.".formatted(usage.freshInput() + usage.cachedInput(), usage.output()));
    }

    /** A local server may drop the oldest messages without a word, and the oldest is the task. */
    private static void requireLongContext(LanguageModel model, ModelName name) {
        List<ChatMessage> history = new ArrayList<>(List.of(
                SystemMessage.from(INSTRUCTIONS), UserMessage.from("When asked, the colour to report is yellow.")));
        for (int page = 0; page < PAGES_OF_FILLER; page++) {
            history.add(AiMessage.from("I am waiting."));
            history.add(UserMessage.from("Not yet. ".repeat(SENTENCES_A_PAGE)));
        }
        history.add(UserMessage.from("Now call report with the colour that you were told at first."));
        if (model.complete(history, List.of(REPORT), usage -> {}).toolExecutionRequests().stream()
                .noneMatch(call -> call.arguments().toLowerCase(Locale.ROOT).contains("yellow"))) {
            throw new Problem(
                    ("%s forgot the start of a long conversation, so it would forget its task. Give it a context"
                                    + " of 32,000 tokens or more, in Ollama with OLLAMA_CONTEXT_LENGTH.")
                            .formatted(name));
        }
    }

    private static Result ask(LanguageModel model) {
        Picture picture = picture();
        var question =
                UserMessage.from(TextContent.from(TASK), ImageContent.from(picture.base64(), picture.mimeType()));
        List<Usage> spent = new ArrayList<>();
        AiMessage reply =
                model.complete(List.of(SystemMessage.from(INSTRUCTIONS), question), List.of(REPORT), spent::add);
        Optional<String> report = reply.toolExecutionRequests().stream()
                .filter(call -> call.name().equals(REPORT.name()))
                .map(ToolExecutionRequest::arguments)
                .findFirst();
        return new Result(report, model.seesPictures(), spent);
    }

    /** The claude command is shown a picture only by a tool. */
    private static Result ask(ClaudeCode claude) {
        var report = new AtomicReference<String>();
        List<Usage> spent = new CopyOnWriteArrayList<>();
        ClaudeAssignment.Handler handler = (call, reply) -> {
            boolean reports = call.name().equals(REPORT.name());
            if (reports) {
                report.set(call.arguments());
            }
            return new Answer("The picture:", Optional.of(picture()), false, reports);
        };
        claude.run(new ClaudeAssignment(
                INSTRUCTIONS,
                "Call look. " + TASK,
                List.of(LOOK, REPORT),
                handler,
                spent::add,
                Instant.now().plus(LONGEST_RUN)));
        return new Result(Optional.ofNullable(report.get()), true, spent);
    }
}
