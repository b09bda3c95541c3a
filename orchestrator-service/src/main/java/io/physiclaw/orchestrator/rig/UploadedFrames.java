package io.physiclaw.orchestrator.rig;

import com.google.common.cache.CacheBuilder;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Message;
import io.physiclaw.proto.vision.Frame;
import io.physiclaw.proto.vision.Question;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/** Which frames one stream to vision-service has carried, so that each is uploaded once. */
final class UploadedFrames {
    private static final int REMEMBERED = 16;

    private final Set<String> ids = Collections.newSetFromMap(CacheBuilder.newBuilder()
            .concurrencyLevel(1)
            .maximumSize(REMEMBERED)
            .<String, Boolean>build()
            .asMap());

    /** The question with only the id of each frame that has been sent before. The others now count as sent. */
    Question abridge(Question question) {
        return (Question) abridged(question);
    }

    private Message abridged(Message message) {
        if (message instanceof Frame frame) {
            return ids.add(frame.getId())
                    ? frame
                    : frame.toBuilder().clearJpeg().build();
        }
        Message.Builder copy = message.toBuilder();
        message.getAllFields().forEach((field, value) -> {
            if (holdsFrames(field)) {
                copy.setField(
                        field,
                        value instanceof List<?> list
                                ? list.stream()
                                        .map(each -> abridged((Message) each))
                                        .toList()
                                : abridged((Message) value));
            }
        });
        return copy.build();
    }

    private static boolean holdsFrames(FieldDescriptor field) {
        return field.getJavaType() == FieldDescriptor.JavaType.MESSAGE
                && (field.getMessageType().equals(Frame.getDescriptor())
                        || field.getMessageType().getFields().stream().anyMatch(UploadedFrames::holdsFrames));
    }
}
