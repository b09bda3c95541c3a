package io.physiclaw.arm.camera;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.physiclaw.common.Problem;
import java.net.URI;
import java.net.URLDecoder;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where a camera is. Neither {@code toString} nor a refusal shows a password. */
sealed interface CameraAddress {
    static CameraAddress parse(String text) {
        String address = text.strip();
        Matcher url = Network.URL.matcher(address);
        if (url.matches()) {
            return Network.of(url);
        }
        if (address.matches("\\d{1,2}")) {
            return new Index(Integer.parseInt(address));
        }
        if (address.startsWith("/")) {
            return new Device(address);
        }
        throw new Problem("A camera's address is an index such as 0, a device such as /dev/video0, or the http:// or"
                + " https:// URL of an MJPEG stream. RTSP is not supported.");
    }

    record Index(int number) implements CameraAddress {
        @Override
        public String toString() {
            return Integer.toString(number);
        }
    }

    record Device(String path) implements CameraAddress {
        @Override
        public String toString() {
            return path;
        }
    }

    /** @param login {@code user:password} */
    record Network(URI url, Optional<String> login) implements CameraAddress {
        private static final Pattern URL = Pattern.compile("(?i)(?<scheme>https?://)((?<login>[^/]*)@)?(?<rest>.*)");

        private static Network of(Matcher parts) {
            try {
                URI url = URI.create(parts.group("scheme") + parts.group("rest"));
                // With a slash in the password, its start would pass for the host and its end for the path.
                if (url.getHost() == null
                        || url.getPort() > 65535
                        || parts.group("rest").contains("@")) {
                    throw malformed();
                }
                return new Network(
                        url,
                        Optional.ofNullable(parts.group("login"))
                                .map(login -> URLDecoder.decode(login.replace("+", "%2B"), UTF_8)));
            } catch (IllegalArgumentException e) {
                throw malformed();
            }
        }

        private static Problem malformed() {
            return new Problem("The camera's URL is malformed. Write it as http://user:password@host:port/path,"
                    + " with %2F, %25 and %40 for any other slash, percent sign or @.");
        }

        /** Some cameras take their password in the query. */
        @Override
        public String toString() {
            return url.getScheme() + "://" + url.getRawAuthority() + url.getRawPath();
        }
    }
}
