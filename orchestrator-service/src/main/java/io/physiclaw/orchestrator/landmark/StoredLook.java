package io.physiclaw.orchestrator.landmark;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.protobuf.InvalidProtocolBufferException;
import io.physiclaw.proto.vision.Look;
import java.util.Base64;
import java.util.Optional;

/** vision-service's description of a thing, in a form that a JSON file can hold. */
public record StoredLook(String base64) {
    public StoredLook {
        checkArgument(parse(base64).getEdgesCount() > 0, "a learned look is empty");
    }

    /** Empty if vision-service found too little to go by. */
    public static Optional<StoredLook> of(Look look) {
        return look.getEdgesCount() == 0
                ? Optional.empty()
                : Optional.of(new StoredLook(Base64.getEncoder().encodeToString(look.toByteArray())));
    }

    public Look message() {
        return parse(base64);
    }

    private static Look parse(String base64) {
        try {
            return Look.parseFrom(Base64.getDecoder().decode(base64));
        } catch (InvalidProtocolBufferException e) {
            throw new IllegalArgumentException("a learned look is damaged", e);
        }
    }
}
