package io.physiclaw.console.page;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import io.physiclaw.common.settings.ModelSettings;
import io.physiclaw.console.web.WebRequest;
import io.physiclaw.proto.settings.Setting;
import io.physiclaw.proto.settings.SettingsView;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The settings as a form's fields, and back. A form also sends what each field held at first, so that saving it changes
 * only what its owner changed, and keeps what was set elsewhere meanwhile.
 */
public record SettingFields(SettingsView view) {
    /** A setting has one input for each of its parts, which are named {@code KEY.0} and so on. */
    public record Field(String key, Setting setting) {
        public String part(int index) {
            List<String> parts = Shape.of(key).split(setting.getValue());
            return index < parts.size() && !setting.getSecret() ? parts.get(index) : "";
        }

        public String was() {
            Shape shape = Shape.of(key);
            return shape.join(shape.split(setting.getValue()));
        }

        public boolean isFixed() {
            return !setting.getOverriddenBy().isEmpty();
        }

        private Optional<String> changeIn(WebRequest request) {
            if (!request.has(key + ".shown")) {
                return Optional.empty();
            }
            Shape shape = Shape.of(key);
            String typed = shape.join(IntStream.range(0, shape.parts)
                    .mapToObj(index -> request.text(key + "." + index).strip())
                    .toList());
            if (setting.getSecret()) {
                return Optional.of(typed).filter(text -> !text.isEmpty() || request.has(key + ".remove"));
            }
            // A provider's key can be saved before one of its models is chosen.
            boolean namesNoModel = shape == Shape.MODEL && !request.has(key + ".1");
            return Optional.of(typed).filter(text -> !namesNoModel && !text.equals(request.text(key + ".was")));
        }
    }

    private enum Shape {
        PLAIN(1, "", ""),
        MODEL(2, "/", "/"),
        HOURS(2, "-", "[-–]"),
        PRICES(3, ",", ",");

        private final int parts;
        private final String separator;
        private final String anySeparator;

        Shape(int parts, String separator, String anySeparator) {
            this.parts = parts;
            this.separator = separator;
            this.anySeparator = anySeparator;
        }

        static Shape of(String key) {
            return switch (key) {
                case ModelSettings.MODEL -> MODEL;
                case "owner.quiet_hours" -> HOURS;
                default -> key.endsWith(".price") ? PRICES : PLAIN;
            };
        }

        List<String> split(String value) {
            if (this == PLAIN || value.isEmpty()) {
                return List.of(value);
            }
            return Splitter.onPattern(anySeparator)
                    .limit(parts)
                    .trimResults()
                    .splitToStream(value)
                    .map(part -> this == HOURS ? Strings.padStart(part, "00:00".length(), '0') : part)
                    .toList();
        }

        String join(List<String> texts) {
            return texts.stream().allMatch(String::isEmpty) ? "" : String.join(separator, texts);
        }
    }

    public Field of(String key) {
        return new Field(key, view.getSettingsOrDefault(key, Setting.getDefaultInstance()));
    }

    Map<String, String> changesIn(WebRequest request) {
        Map<String, String> changes = new HashMap<>();
        view.getSettingsMap()
                .keySet()
                .forEach(key -> of(key).changeIn(request).ifPresent(value -> changes.put(key, value)));
        return changes;
    }
}
