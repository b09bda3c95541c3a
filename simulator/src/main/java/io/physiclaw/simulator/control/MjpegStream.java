package io.physiclaw.simulator.control;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.physiclaw.simulator.camera.Feed;
import java.io.IOException;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.util.Optional;

/** Sends frames as a network camera does. */
public final class MjpegStream {
    private static final String PART_HEAD = "--frame\r\nContent-Type: image/jpeg\r\nContent-Length: ";

    private MjpegStream() {}

    public static void serve(Call call, Optional<Feed> plugged) throws IOException, InterruptedException {
        Feed feed = plugged.orElseThrow(() -> new Refusal(
                HttpURLConnection.HTTP_UNAVAILABLE, "The camera is unplugged. Clear the fault camera-unplugged."));
        try {
            OutputStream stream = call.answerWithStream("multipart/x-mixed-replace; boundary=frame");
            for (Optional<byte[]> jpeg = feed.next(); jpeg.isPresent(); jpeg = feed.next()) {
                stream.write((PART_HEAD + jpeg.get().length + "\r\n\r\n").getBytes(US_ASCII));
                stream.write(jpeg.get());
                stream.write("\r\n".getBytes(US_ASCII));
                stream.flush();
            }
        } finally {
            feed.end();
        }
    }
}
