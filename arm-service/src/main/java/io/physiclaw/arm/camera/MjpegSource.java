package io.physiclaw.arm.camera;

import static java.net.HttpURLConnection.HTTP_FORBIDDEN;
import static java.net.HttpURLConnection.HTTP_INTERNAL_ERROR;
import static java.net.HttpURLConnection.HTTP_OK;
import static java.net.HttpURLConnection.HTTP_UNAUTHORIZED;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Strings;
import io.physiclaw.common.Problem;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.UnknownHostException;
import java.util.Base64;
import java.util.Optional;

/** A network camera's MJPEG stream. */
final class MjpegSource implements FrameSource {
    // Longer than a camera may be silent, so that silence is reported as such.
    private static final int TIMEOUT_MS = Freshness.LONGEST_GAP_MS + 2000;

    private final CameraAddress.Network address;
    private final HttpURLConnection connection;
    private final JpegScanner scanner;

    private MjpegSource(CameraAddress.Network address, HttpURLConnection connection) throws IOException {
        this.address = address;
        this.connection = connection;
        this.scanner = new JpegScanner(connection.getInputStream());
    }

    static MjpegSource open(CameraAddress.Network address) {
        try {
            // Unlike java.net.http, this client can time out a read in the middle of a body.
            var connection = (HttpURLConnection) address.url().toURL().openConnection(Proxy.NO_PROXY);
            try {
                request(connection, address);
                return new MjpegSource(address, connection);
            } catch (IOException | Problem e) {
                connection.disconnect();
                throw e;
            }
        } catch (IOException e) {
            throw new Problem("Cannot reach the camera %s (%s). Check its power, its network and its address."
                    .formatted(address, e instanceof UnknownHostException ? "unknown host" : e.getMessage()));
        }
    }

    private static void request(HttpURLConnection connection, CameraAddress.Network address) throws IOException {
        connection.setConnectTimeout(TIMEOUT_MS);
        connection.setReadTimeout(TIMEOUT_MS);
        connection.setRequestProperty("Accept", "*/*");
        address.login()
                .map(login -> Base64.getEncoder().encodeToString(login.getBytes(UTF_8)))
                .ifPresent(token -> connection.setRequestProperty("Authorization", "Basic " + token));
        int status = connection.getResponseCode();
        if (status == HTTP_UNAUTHORIZED || status == HTTP_FORBIDDEN) {
            throw new Problem(("The camera %s refused the login (HTTP %d). Put user:password@ before the host in its"
                            + " URL, and set the camera to basic authentication.")
                    .formatted(address, status));
        }
        // The address is right, as when a streamer runs on and its camera has been unplugged.
        if (status >= HTTP_INTERNAL_ERROR) {
            throw new Problem("The camera %s has no picture to give (HTTP %d). Check its power and its cable."
                    .formatted(address, status));
        }
        if (status != HTTP_OK) {
            throw new Problem(
                    "The camera %s answered HTTP %d. Look up the URL of its MJPEG stream.".formatted(address, status));
        }
        // Streams come under many types, so only the usual mistakes are refused.
        String type = Strings.nullToEmpty(connection.getContentType());
        if (type.startsWith("text/") || type.startsWith("image/")) {
            throw new Problem("The camera %s sent %s, which is not a stream. Look up the URL of its MJPEG stream."
                    .formatted(address, type));
        }
    }

    @Override
    public Optional<CapturedFrame> read() {
        try {
            return Optional.of(scanner.next());
        } catch (IOException e) {
            throw new Problem(
                    "Lost the camera %s (%s). Check its power and its network.".formatted(address, e.getMessage()));
        }
    }

    @Override
    public void close() {
        connection.disconnect();
    }
}
