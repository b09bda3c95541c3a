package io.physiclaw.cli.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import io.physiclaw.cli.storage.HomeFiles;
import io.physiclaw.common.Problem;
import io.physiclaw.common.TextCleaner;
import io.physiclaw.common.settings.Settings;
import io.physiclaw.common.storage.StoredFile;
import io.physiclaw.common.storage.StoredFile.Format;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gathers the secrets of a home. It goes by the files' text, since a report is most needed when they are damaged. */
final class KnownSecrets {
    private static final int SHORTEST = 4;
    private static final int SHORTEST_IN_ADDRESS = 12;
    private static final String SECRET_NAME =
            "(?i)[\\w.-]*(key|token|secret|pass|webhook|credential|\\bpin|_pin)(word|code)?";
    private static final Pattern ASSIGNMENT =
            Pattern.compile("(?<name>[\\w.-]{1,100})[\"']?\\h*=\\h*(\"\"\"\\s*|'''\\s*|[\"'])?(?<value>[^\\s\"',}]+)");
    private static final Pattern JSON_VALUE =
            Pattern.compile("\"(?<name>[^\"]{1,100})\"\\s*:\\s*\"(?<value>[^\"\\n]+)");
    private static final Pattern ADDRESS =
            Pattern.compile("://((?<login>[^\\s/\"']+)@)?[^\\s/?\"']+(?<rest>[^\\s\"']*)");
    private static final Splitter PIECES = Splitter.onPattern("[/?&=#:]");

    private final Set<String> found = new HashSet<>();

    private KnownSecrets() {}

    static Set<String> of(HomeFiles home, Map<String, String> environment) {
        var secrets = new KnownSecrets();
        home.present().forEach(entry -> secrets.addFrom(entry.kind(), entry.path()));
        environment.forEach(secrets::addSetting);
        try {
            secrets.found.addAll(Settings.load(environment).secrets());
        } catch (Problem brokenSettings) {
            // Their text has been searched.
        }
        secrets.found.removeIf(secret -> secret.length() < SHORTEST);
        return secrets.found;
    }

    private void addFrom(StoredFile kind, Path file) {
        if (kind == StoredFile.SETTINGS) {
            for (Matcher setting = ASSIGNMENT.matcher(textOf(file)); setting.find(); ) {
                addSetting(setting.group("name"), setting.group("value"));
            }
            addFromAddresses(textOf(file));
        } else if (kind.format() == Format.TOKEN) {
            found.add(TextCleaner.value(textOf(file)));
        } else if (kind.format() == Format.JSON) {
            for (Matcher field = JSON_VALUE.matcher(textOf(file)); field.find(); ) {
                String value = field.group("value");
                if (kind.isSecret() || field.group("name").equals("code")) {
                    found.add(value);
                    addPieces(value, SHORTEST_IN_ADDRESS);
                } else if (kind.holder() == StoredFile.Holder.ARM) {
                    addFromAddresses(value);
                }
            }
        }
    }

    private void addSetting(String name, String value) {
        addFromAddresses(value);
        if (name.matches(SECRET_NAME)) {
            found.add(TextCleaner.value(value));
            // However short a topic's name is, it is all that guards the topic.
            ADDRESS.matcher(value).results().forEach(address -> addPieces(address.group(3), SHORTEST));
        }
    }

    private void addFromAddresses(String text) {
        for (Matcher address = ADDRESS.matcher(text); address.find(); ) {
            if (address.group("login") != null) {
                found.add(address.group("login").replaceFirst("[^:]*:", ""));
            }
            addPieces(address.group("rest"), SHORTEST_IN_ADDRESS);
        }
    }

    private void addPieces(String text, int shortest) {
        PIECES.splitToStream(text).filter(piece -> piece.length() >= shortest).forEach(found::add);
    }

    private static String textOf(Path file) {
        try {
            return TextCleaner.file(new String(Files.readAllBytes(file), UTF_8));
        } catch (NoSuchFileException deleted) {
            return "";
        } catch (IOException e) {
            throw new Problem(
                    "No report was made: %s cannot be read (%s), so its secrets could not be hidden."
                            .formatted(file, e),
                    e);
        }
    }
}
