package io.physiclaw.console.web;

import com.google.common.base.Splitter;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.common.net.UrlEscapers;
import io.physiclaw.common.settings.Settings;
import io.physiclaw.console.language.Language;
import io.quarkus.qute.Engine;
import io.quarkus.qute.HtmlEscaper;
import io.quarkus.qute.ReflectionValueResolver;
import io.quarkus.qute.TemplateLocator.TemplateLocation;
import io.quarkus.qute.UserTagSectionHelper;
import io.quarkus.qute.ValueResolver;
import io.quarkus.qute.Variant;
import java.io.Reader;
import java.io.StringReader;
import java.time.Instant;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Renders the pages. Every value is escaped, and none of the templates asks for a raw one. */
public final class Templates {
    /** The commands that talk to the running server, and so must be told its port. */
    private static final Pattern CLIENT_COMMAND = Pattern.compile(
            "`physiclaw (?:console|stop|resume|status|doctor|setup(?! local)|testdrive|approve|deny|jobs|macros|skills|sessions|run|call)\\b(?![^`]*--port)[^`]*(?=`)");

    /** A stretch of a service's message, which sets commands between backticks. */
    public record Piece(String text, boolean code) {}

    private record Source(String text) implements TemplateLocation {
        @Override
        public Reader read() {
            return new StringReader(text);
        }

        @Override
        public Optional<Variant> getVariant() {
            return Optional.of(Variant.forContentType(Variant.TEXT_HTML));
        }
    }

    private final Supplier<ZoneId> zone;
    private final String portOption;
    private final LoadingCache<Language, Engine> engines;

    public Templates(Supplier<ZoneId> zone, int port) {
        this.zone = zone;
        portOption = port == Settings.DEFAULT_PORT ? "" : " --port " + port;
        engines = CacheBuilder.newBuilder().build(CacheLoader.from(this::engine));
    }

    String render(Language language, String template, Map<String, ?> data) {
        Map<String, Object> all = new HashMap<>(data);
        all.put("language", language);
        all.put("portOption", portOption);
        return engines.getUnchecked(language).getTemplate(template).render(all);
    }

    /** A message as the owner reads it: in that language, and with commands that reach this server. */
    String say(Language language, String message) {
        return CLIENT_COMMAND.matcher(language.say(message)).replaceAll("$0" + portOption);
    }

    private Engine engine(Language language) {
        return Engine.builder()
                .addDefaults()
                .addValueResolver(new ReflectionValueResolver())
                .addValueResolvers(
                        property(
                                Long.class,
                                "asTime",
                                epochMs -> language.time()
                                        .format(Instant.ofEpochMilli(epochMs).atZone(zone.get()))),
                        property(Number.class, "grouped", number -> format("%,d", number.longValue())),
                        property(Number.class, "rounded", number -> format("%.0f", number.doubleValue())),
                        property(Number.class, "toHundredths", number -> format("%.2f", number.doubleValue())),
                        property(Enum.class, "word", constant -> constant.name().toLowerCase(Locale.ROOT)),
                        property(String.class, "inQuery", UrlEscapers.urlFormParameterEscaper()::escape),
                        property(String.class, "said", message -> say(language, message)),
                        property(String.class, "pieces", message -> pieces(say(language, message))))
                .addSectionHelper(new UserTagSectionHelper.Factory("prose", "parts/prose"))
                .addResultMapper(new HtmlEscaper(List.of(Variant.TEXT_HTML)))
                .addLocator(name ->
                        Assets.read("templates/" + name + ".html", language).map(Source::new))
                .build();
    }

    private static <T> ValueResolver property(Class<T> type, String name, Function<T, Object> value) {
        return ValueResolver.builder()
                .applyToBaseClass(type)
                .applyToName(name)
                .resolveSync(context -> value.apply(type.cast(context.getBase())))
                .build();
    }

    private static String format(String pattern, Number number) {
        return String.format(Locale.ENGLISH, pattern, number);
    }

    private static List<Piece> pieces(String message) {
        List<String> texts = Splitter.on('`').splitToList(message);
        return IntStream.range(0, texts.size())
                .mapToObj(index -> new Piece(texts.get(index), index % 2 == 1))
                .toList();
    }
}
