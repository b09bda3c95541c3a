package io.physiclaw.common.settings;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Splitter;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Range;
import com.google.common.net.HostAndPort;
import com.google.common.primitives.Doubles;
import com.google.common.primitives.Ints;
import io.physiclaw.common.Problem;
import io.physiclaw.common.TextCleaner;
import java.net.URI;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Duration;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Raw settings from the file and the environment. A key is known once it has been asked for. */
final class SettingValues {
    private static final String PREFIX = "PHYSICLAW_";

    private final SettingFiles files;
    private final Map<String, String> environment;
    private final Map<String, String> fromFile;
    private final Map<String, String> inForce = new LinkedHashMap<>();
    private final Set<String> knownKeys = inForce.keySet();
    private final ListMultimap<String, String> aliases = ArrayListMultimap.create();

    SettingValues(SettingFiles files, Map<String, String> environment) {
        this.files = files;
        this.environment = environment;
        fromFile = files.valuesInConfig();
    }

    SettingFiles files() {
        return files;
    }

    static String variableFor(String key) {
        return PREFIX + key.replace('.', '_').toUpperCase(Locale.ROOT);
    }

    /** Further variables for a key. They yield to its own, and a blank one counts as unset. */
    void alias(String key, List<String> variables) {
        aliases.putAll(key, variables);
    }

    /** Empty where the value is blank. */
    Optional<String> text(String key, String defaultValue) {
        return Optional.of(raw(key, defaultValue)).filter(value -> !value.isEmpty());
    }

    List<String> list(String key) {
        return Splitter.on(',').trimResults().omitEmptyStrings().splitToList(raw(key, ""));
    }

    int integer(String key, int defaultValue, int least, int most) {
        Integer value = Ints.tryParse(raw(key, Integer.toString(defaultValue)));
        if (value == null || value < least || value > most) {
            throw invalid(key, "a whole number from %d to %d".formatted(least, most));
        }
        return value;
    }

    Duration seconds(String key, double defaultValue, double least, double most) {
        Double value = Doubles.tryParse(raw(key, Double.toString(defaultValue)));
        if (value == null || !Range.closed(least, most).contains(value)) {
            throw invalid(key, "a number of seconds from %s to %s".formatted(least, most));
        }
        return Duration.ofMillis(Math.round(value * 1000));
    }

    /** Empty where the value is blank. */
    Optional<Double> amount(String key) {
        return parsed(key, "a number above 0, such as 2.50", text -> {
            double amount = Double.parseDouble(text);
            checkArgument(amount > 0 && Double.isFinite(amount));
            return amount;
        });
    }

    boolean flag(String key, boolean defaultValue) {
        String value = raw(key, Boolean.toString(defaultValue));
        if (!value.matches("(?i)true|false")) {
            throw invalid(key, "true or false");
        }
        return Boolean.parseBoolean(value);
    }

    /** Empty where the value is blank. */
    <T> Optional<T> parsed(String key, String wanted, Function<String, T> parser) {
        try {
            return text(key, "").map(parser);
        } catch (IllegalArgumentException | DateTimeException e) {
            throw invalid(key, wanted);
        }
    }

    /** Spelled in lower case, with hyphens. Empty where the value is blank. */
    <E extends Enum<E>> Optional<E> choice(String key, Class<E> type) {
        List<String> names = Stream.of(type.getEnumConstants())
                .map(choice -> choice.name().toLowerCase(Locale.ROOT).replace('_', '-'))
                .toList();
        return parsed(
                key,
                "one of " + names,
                name -> Enum.valueOf(type, name.toUpperCase(Locale.ROOT).replace('-', '_')));
    }

    /** Its error does not quote the value, since an address may hold a secret. */
    Optional<URI> webAddress(String key) {
        String complaint = source(key) + " must be an http or https address.";
        try {
            Optional<URI> address = text(key, "").map(URI::create);
            if (address.filter(uri -> uri.getHost() == null || !uri.toString().matches("(?i)https?://.*"))
                    .isPresent()) {
                throw new InvalidSetting(key, complaint);
            }
            return address;
        } catch (IllegalArgumentException e) {
            throw new InvalidSetting(key, complaint);
        }
    }

    HostAndPort address(String key, String defaultValue) {
        String wanted = "a host and a port, such as " + defaultValue;
        HostAndPort address;
        try {
            address = HostAndPort.fromString(raw(key, defaultValue));
        } catch (IllegalArgumentException e) {
            throw invalid(key, wanted);
        }
        if (!address.hasPort() || address.getHost().isEmpty()) {
            throw invalid(key, wanted);
        }
        return address;
    }

    /** With its default, if it was not given. */
    String inForce(String key) {
        return inForce.getOrDefault(key, "");
    }

    Stream<String> keysThatDifferFrom(SettingValues other) {
        return knownKeys.stream().filter(key -> !inForce(key).equals(other.inForce(key)));
    }

    void rejectUnknown() {
        rejectUnknown(
                fromFile.keySet().stream().filter(key -> !PythonSettings.include(key, knownKeys)),
                knownKeys,
                "in " + files);
        List<String> knownVariables = Stream.concat(
                        knownKeys.stream().map(SettingValues::variableFor),
                        Stream.of(
                                Home.ROOT_VARIABLE,
                                Home.STATE_VARIABLE,
                                Home.CONFIG_VARIABLE,
                                Home.KEYS_VARIABLE,
                                ModelSettings.MODEL_VARIABLE))
                .toList();
        rejectUnknown(
                environment.keySet().stream().filter(name -> name.startsWith(PREFIX)),
                knownVariables,
                "in the environment");
    }

    private static void rejectUnknown(Stream<String> given, Collection<String> known, String where) {
        given.filter(name -> !known.contains(name)).findFirst().ifPresent(name -> {
            String nearest = known.stream()
                    .min(Comparator.comparing(
                            other -> LevenshteinDistance.getDefaultInstance().apply(name, other)))
                    .orElseThrow();
            throw new Problem("Unknown setting %s %s. Did you mean %s?".formatted(name, where, nearest));
        });
    }

    private String raw(String key, String defaultValue) {
        String value = TextCleaner.value(overridingVariable(key)
                .map(environment::get)
                .or(() -> fromKeyFile(key))
                .orElse(fromFile.getOrDefault(key, defaultValue)));
        inForce.put(key, value);
        return value;
    }

    Optional<String> overridingVariable(String key) {
        return Optional.of(variableFor(key))
                .filter(environment::containsKey)
                .or(() -> aliases.get(key).stream()
                        .filter(name -> !environment.getOrDefault(name, "").isBlank())
                        .findFirst());
    }

    private Problem invalid(String key, String wanted) {
        return new InvalidSetting(key, "%s must be %s, not \"%s\".".formatted(source(key), wanted, inForce(key)));
    }

    String source(String key) {
        Home home = files.home();
        Path file = fromKeyFile(key).flatMap(any -> home.keyFile()).orElse(home.configFile());
        return overridingVariable(key).orElse(key + " in " + file);
    }

    /** A key in config.toml was typed later than the one that has been moved from there. */
    private Optional<String> fromKeyFile(String key) {
        return Optional.ofNullable(files.keyFile().keys().get(key))
                .filter(any -> fromFile.getOrDefault(key, "").isBlank());
    }
}
