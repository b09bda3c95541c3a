package io.physiclaw.orchestrator.rig;

import com.google.protobuf.ByteString;

/** A PNG or JPEG of its screen that the phone made. Equal ids mean equal files. */
public record Screenshot(String id, ByteString file) {}
