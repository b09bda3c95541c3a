package io.physiclaw.arm.camera;

/** One frame as its source gave it. It may hold native memory. */
interface CapturedFrame extends AutoCloseable {
    int widthPx();

    int heightPx();

    /** Equal for frames with equal bytes. */
    long checksum();

    /** Whether it shows no light at all. Costly. */
    boolean isBlack();

    /** Costly for a frame that did not arrive as a JPEG. */
    JpegFrame toJpeg();

    @Override
    void close();
}
