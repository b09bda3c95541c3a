package io.physiclaw.agent.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import io.physiclaw.common.Problem;
import io.physiclaw.common.tool.Arguments;
import java.util.regex.Pattern;

/** The names of jobs, macros and saved skills, which are safe as a file's name and in a shell. */
public final class SafeNames {
    public static final int LONGEST = 64;
    private static final Pattern VALID = Pattern.compile("[a-z0-9][a-z0-9-]*");
    private static final Pattern IN_ANY_SCRIPT =
            Pattern.compile("[\\p{Ll}\\p{Lo}0-9][\\p{Ll}\\p{Lo}\\p{Lm}\\p{M}0-9-]*");

    private SafeNames() {}

    public static String checked(String name) {
        return checked(name, VALID);
    }

    /** For a name that no file gets. */
    public static String checkedInAnyScript(String name) {
        return checked(name, IN_ANY_SCRIPT);
    }

    /** A folder for a name in any script. Under some locales Java cannot name a file in other letters than ASCII's. */
    public static String folderFor(String name) {
        return VALID.matcher(checkedInAnyScript(name)).matches()
                ? name
                : Hashing.sha256().hashString(name, UTF_8).toString().substring(0, 12);
    }

    private static String checked(String name, Pattern valid) {
        if (name.length() > LONGEST || !valid.matcher(name).matches()) {
            throw new Problem(
                    "%s cannot be a name. Use up to %d lowercase letters, digits and hyphens, as in tram-times."
                            .formatted(Arguments.quote(name), LONGEST));
        }
        return name;
    }
}
