package io.physiclaw.arm.camera;

import io.physiclaw.proto.arm.HardwareChoice;
import java.util.List;
import java.util.Optional;

/** The cameras that a machine can reach. */
interface AvailableCameras {
    /** Likeliest first. Opens nothing. */
    List<HardwareChoice> list();

    /** An address of the same camera that outlasts replugging, where it has one. */
    Optional<String> lastingName(CameraAddress address);

    FrameSource open(CameraAddress address, Optional<ExposureHold> hold);
}
