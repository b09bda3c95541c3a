package io.physiclaw.orchestrator.landmark;

import static com.google.common.base.Preconditions.checkArgument;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.protobuf.InvalidProtocolBufferException;
import io.physiclaw.proto.vision.Look;
import java.util.Base64;
import java.util.Optional;

/** vision-service's description of a thing, in a form that a JSON file can hold. */
public record StoredLook(Look message) {
    record Json(String base64) {}

    public StoredLook {
        checkArgument(message.getEdgesCount() > 0, "a learned look is empty");
    }

    /** Empty if vision-service found too little to go by. */
    public static Optional<StoredLook> of(Look look) {
        return look.getEdgesCount() == 0 ? Optional.empty() : Optional.of(new StoredLook(look));
    }

    @JsonValue
    Json toJson() {
        return new Json(Base64.getEncoder().encodeToString(message.toByteArray()));
    }

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static StoredLook fromJson(Json json) {
        try {
            return new StoredLook(Look.parseFrom(Base64.getDecoder().decode(json.base64)));
        } catch (InvalidProtocolBufferException e) {
            throw new IllegalArgumentException("a learned look is damaged", e);
        }
    }
}
