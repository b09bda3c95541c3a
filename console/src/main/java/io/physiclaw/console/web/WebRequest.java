package io.physiclaw.console.web;

import com.google.common.base.Suppliers;
import com.google.common.primitives.Doubles;
import com.google.common.primitives.Ints;
import io.physiclaw.common.Problem;
import io.physiclaw.console.language.Language;
import io.vertx.core.http.Cookie;
import io.vertx.core.http.CookieSameSite;
import io.vertx.ext.web.LanguageHeader;
import io.vertx.ext.web.RoutingContext;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** One request. Its values come from the path, the form or the query, in that order. */
public final class WebRequest {
    private static final String LANGUAGE_COOKIE = "physiclaw-language";
    private static final Duration LANGUAGE_KEPT = Duration.ofDays(365);

    private final RoutingContext route;
    private final Supplier<Boolean> byOwner;

    WebRequest(RoutingContext route, Predicate<WebRequest> isOwner) {
        this.route = route;
        byOwner = Suppliers.memoize(() -> isOwner.test(this));
    }

    /** Whether the browser is signed in. */
    public boolean isSignedIn() {
        return byOwner.get();
    }

    /** @param action what needs it, such as "approve a payment" */
    public void requireOwner(String action) {
        if (!isSignedIn()) {
            throw new HttpRefusal(401, "Sign in to %s: run `physiclaw console`, and open the link.".formatted(action));
        }
    }

    /** The one that was chosen in this browser, or else the browser's own. */
    public Language language() {
        return Language.firstOf(Stream.concat(
                        cookie(LANGUAGE_COOKIE).stream(),
                        route.acceptableLanguages().stream().map(LanguageHeader::tag))
                .toList());
    }

    public void remember(Language language) {
        setCookie(LANGUAGE_COOKIE, language.tag(), LANGUAGE_KEPT);
    }

    /** Empty if there is none. */
    public String text(String name) {
        return Optional.ofNullable(route.pathParam(name))
                .or(() -> Optional.ofNullable(route.request().getFormAttribute(name)))
                .or(() -> Optional.ofNullable(route.queryParams().get(name)))
                .orElse("")
                .replace("\r\n", "\n");
    }

    public boolean has(String name) {
        return !text(name).isBlank();
    }

    public String required(String name) {
        if (!has(name)) {
            throw new Problem("The %s is missing. Fill it in, and try again.".formatted(name));
        }
        return text(name).strip();
    }

    public int integer(String name) {
        return Optional.ofNullable(Ints.tryParse(text(name)))
                .orElseThrow(() -> new Problem("The %s must be a whole number.".formatted(name)));
    }

    /** How many entries of a long list the earlier pages showed. */
    public int skipped() {
        return has("after") ? Math.max(0, integer("after")) : 0;
    }

    public double fraction(String name) {
        return Optional.ofNullable(Doubles.tryParse(text(name)))
                .filter(value -> value >= 0 && value <= 1)
                .orElseThrow(() -> new Problem("%s must be a number from 0 to 1.".formatted(name)));
    }

    public <E extends Enum<E>> E choice(String name, Class<E> type) {
        for (E constant : type.getEnumConstants()) {
            // Protobuf adds that one, and refuses to send it.
            if (constant.name().equalsIgnoreCase(text(name)) && !constant.name().equals("UNRECOGNIZED")) {
                return constant;
            }
        }
        throw new HttpRefusal(404, "There is no such %s.".formatted(name));
    }

    public Optional<String> cookie(String name) {
        return Optional.ofNullable(route.request().getCookie(name)).map(Cookie::getValue);
    }

    public void setCookie(String name, String value, Duration life) {
        String origin = Objects.requireNonNullElse(route.request().getHeader("Origin"), "");
        route.response()
                .addCookie(Cookie.cookie(name, value)
                        .setPath("/")
                        .setMaxAge(life.toSeconds())
                        .setHttpOnly(true)
                        .setSecure(origin.startsWith("https:"))
                        .setSameSite(CookieSameSite.LAX));
    }
}
