package io.physiclaw.console.page;

import com.google.common.base.CharMatcher;
import io.physiclaw.console.web.WebRequest;
import java.util.Locale;

/** The name for a new job or skill, from the words that a person gave it. */
final class TypedName {
    private TypedName() {}

    static String in(WebRequest request) {
        return CharMatcher.whitespace()
                .trimAndCollapseFrom(request.required("name"), '-')
                .toLowerCase(Locale.ROOT);
    }
}
