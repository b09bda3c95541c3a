package io.physiclaw.orchestrator.payment;

import static java.util.stream.Collectors.joining;

import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Message;
import io.physiclaw.common.text.Labels;
import io.physiclaw.orchestrator.phone.OwnerChat;
import io.physiclaw.proto.vision.View;
import java.security.SecureRandom;
import java.util.List;

/** The one-time codes by which the owner approves a payment remotely. */
final class ApprovalCodes {
    private static final String MASK = "[approval code]";

    /** No two of these look alike to a camera. */
    private static final String ALPHABET = "ACEFHKMNPRTWX3479";

    /** A model can read in the picture what the reader got slightly wrong. */
    private static final double MOST_MISREAD = 0.25;

    private static final SecureRandom RANDOM = new SecureRandom();

    private ApprovalCodes() {}

    static String random(int length) {
        return RANDOM.ints(length, 0, ALPHABET.length())
                .mapToObj(at -> ALPHABET.substring(at, at + 1))
                .collect(joining());
    }

    static boolean isSentIn(View view, String code, OwnerChat chat) {
        return chat.ownersMessagesIn(view).stream().anyMatch(message -> Labels.sameLetters(message, code));
    }

    /** A preview or a banner can show a code before its thread is open. The picture would too, so it goes. */
    static View masked(View view, List<String> codes) {
        View masked = codes.isEmpty() ? view : (View) maskedIn(view, codes);
        return masked.equals(view)
                ? view
                : masked.toBuilder().clearAnnotatedJpeg().build();
    }

    /** It visits every field, so that no text in the model of a screen can be forgotten. */
    private static Object maskedIn(Object value, List<String> codes) {
        if (value instanceof String text) {
            return codes.stream().anyMatch(code -> Labels.holdsAlike(text, code, MOST_MISREAD)) ? MASK : text;
        }
        if (value instanceof List<?> values) {
            return values.stream().map(each -> maskedIn(each, codes)).toList();
        }
        if (value instanceof Message message) {
            Message.Builder masked = message.toBuilder();
            for (FieldDescriptor field : message.getAllFields().keySet()) {
                masked.setField(field, maskedIn(message.getField(field), codes));
            }
            return masked.build();
        }
        return value;
    }
}
