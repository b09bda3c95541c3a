package io.physiclaw.arm.camera;

import org.opencv.videoio.Videoio;

/** The camera API of each operating system, and the units in which it counts. */
enum CaptureBackend {
    V4L2(Videoio.CAP_V4L2, "Close any program that uses it, and check that your user is in the video group."),
    AVFOUNDATION(
            Videoio.CAP_AVFOUNDATION,
            "Check its cable, and allow your terminal under System Settings, Privacy & Security, Camera."),
    MSMF(
            Videoio.CAP_MSMF,
            "Check its cable, close any program that uses it, and allow desktop apps under Settings, Privacy, Camera.");

    final int api;
    final String remedyIfShut;

    CaptureBackend(int api, String remedyIfShut) {
        this.api = api;
        this.remedyIfShut = remedyIfShut;
    }

    static CaptureBackend ofThisMachine() {
        String system = System.getProperty("os.name");
        return system.startsWith("Mac") ? AVFOUNDATION : system.startsWith("Windows") ? MSMF : V4L2;
    }

    int autoExposure() {
        return this == V4L2 ? 3 : 1;
    }

    /**
     * Whether an automatic control must be switched off before it takes a value. Under Media Foundation the value does
     * that, and OpenCV would write the switch's 0 as the focus or the exposure.
     */
    boolean hasSwitches() {
        return this != MSMF;
    }

    /** V4L2 counts tenths of a millisecond. Media Foundation takes the binary logarithm of the seconds. */
    long exposure(double exposureMs) {
        return Math.round(this == V4L2 ? exposureMs * 10 : Math.log(exposureMs / 1000) / Math.log(2));
    }
}
