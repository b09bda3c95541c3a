package io.physiclaw.simulator.firmware;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One line of G-code, taken apart. Only the codes that a plotter needs are known. */
record Words(Map<Group, String> codes, Map<Character, Double> values) {
    static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)");

    /** A line may have one code of each. */
    enum Group {
        MOTION,
        ACTION,
        DISTANCE,
        UNITS,
        COIL,
        PLANE,
        OFFSET,
        FEED_MODE,
        COOLANT
    }

    /** @param line upper case, without spaces or comments */
    static Words parse(String line) throws Refusal {
        var words = new Words(new EnumMap<>(Group.class), new HashMap<>());
        Matcher number = NUMBER.matcher(line);
        for (int at = 0; at < line.length(); at = number.end()) {
            char letter = line.charAt(at);
            if (letter < 'A' || letter > 'Z') {
                throw new Refusal(Refusal.LETTER_EXPECTED);
            }
            if (!number.region(at + 1, line.length()).lookingAt()) {
                throw new Refusal(Refusal.BAD_NUMBER);
            }
            words.add(letter, Double.parseDouble(number.group()));
        }
        return words;
    }

    boolean has(String code) {
        return codes.containsValue(code);
    }

    Optional<String> code(Group group) {
        return Optional.ofNullable(codes.get(group));
    }

    Optional<Double> value(char letter) {
        return Optional.ofNullable(values.get(letter));
    }

    boolean hasAxis() {
        return values.containsKey('X') || values.containsKey('Y') || values.containsKey('Z');
    }

    private void add(char letter, double value) throws Refusal {
        if (letter == 'G' || letter == 'M') {
            String code = letter + (value == Math.rint(value) ? Long.toString((long) value) : Double.toString(value));
            if (codes.put(groupOf(code), code) != null) {
                throw new Refusal(Refusal.CONFLICTING_CODES);
            }
        } else if ("XYZFPS".indexOf(letter) < 0) {
            throw new Refusal(Refusal.UNSUPPORTED);
        } else if (values.put(letter, value) != null) {
            throw new Refusal(Refusal.REPEATED_WORD);
        } else if (value < 0 && "FPS".indexOf(letter) >= 0) {
            throw new Refusal(Refusal.NEGATIVE_VALUE);
        }
    }

    private static Group groupOf(String code) throws Refusal {
        return switch (code) {
            case "G0", "G1" -> Group.MOTION;
            case "G4", "G53", "G92" -> Group.ACTION;
            case "G90", "G91" -> Group.DISTANCE;
            case "G20", "G21" -> Group.UNITS;
            case "M3", "M5" -> Group.COIL;
            case "G17" -> Group.PLANE;
            case "G54" -> Group.OFFSET;
            case "G94" -> Group.FEED_MODE;
            case "M9" -> Group.COOLANT;
            default -> throw new Refusal(Refusal.UNSUPPORTED);
        };
    }
}
