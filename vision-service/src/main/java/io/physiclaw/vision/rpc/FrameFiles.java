package io.physiclaw.vision.rpc;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.protobuf.ByteString;
import io.physiclaw.common.Problem;
import io.physiclaw.proto.vision.Frame;
import io.physiclaw.vision.image.PictureFile;

/** The files of one stream's recent frames, which later questions name by id alone. */
final class FrameFiles {
    private static final int KEPT_BYTES = 24 << 20;
    private static final int MOST_KEPT = 24;

    /** The caller still has the frame, and can send it again. */
    static final class Missing extends Problem {
        final String id;

        private Missing(String id) {
            super("The frame came without its bytes. Send it again with them.");
            this.id = id;
        }
    }

    private final Cache<String, ByteString> files = CacheBuilder.newBuilder()
            .concurrencyLevel(1)
            .maximumWeight(KEPT_BYTES)
            .<String, ByteString>weigher((id, file) -> Math.max(file.size(), KEPT_BYTES / MOST_KEPT))
            .build();

    PictureFile open(Frame frame) {
        if (frame.getId().isEmpty()) {
            throw new Problem("The question lacks a frame, or its frame an id. Give each different frame its own id.");
        }
        ByteString file = frame.getJpeg().isEmpty() ? files.getIfPresent(frame.getId()) : frame.getJpeg();
        if (file == null) {
            throw new Missing(frame.getId());
        }
        files.put(frame.getId(), file);
        return new PictureFile(file.toByteArray());
    }
}
