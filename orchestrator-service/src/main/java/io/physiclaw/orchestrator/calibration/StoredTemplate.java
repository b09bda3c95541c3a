package io.physiclaw.orchestrator.calibration;

import static com.google.common.base.Preconditions.checkArgument;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.protobuf.InvalidProtocolBufferException;
import io.physiclaw.proto.vision.Look;
import java.util.Base64;
import java.util.List;
import java.util.Optional;

/** A shape template from vision-service, in a form that a JSON file can hold. */
public record StoredTemplate(Look message) {
    record Json(String base64) {}

    public StoredTemplate {
        checkArgument(message.getEdgesCount() > 0, "a learned look is empty");
    }

    /** Empty if vision-service found too little to go by. */
    public static Optional<StoredTemplate> of(Look look) {
        return look.getEdgesCount() == 0 ? Optional.empty() : Optional.of(new StoredTemplate(look));
    }

    static List<Look.Edge> edgesOf(Optional<StoredTemplate> look) {
        return look.map(stored -> stored.message().getEdgesList()).orElse(List.of());
    }

    @JsonValue
    Json toJson() {
        return new Json(Base64.getEncoder().encodeToString(message.toByteArray()));
    }

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static StoredTemplate fromJson(Json json) {
        try {
            return new StoredTemplate(Look.parseFrom(Base64.getDecoder().decode(json.base64)));
        } catch (InvalidProtocolBufferException e) {
            throw new IllegalArgumentException("a learned look is damaged", e);
        }
    }
}
