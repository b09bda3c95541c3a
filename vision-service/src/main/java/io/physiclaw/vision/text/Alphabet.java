package io.physiclaw.vision.text;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.protobuf.ByteString;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.UnknownFieldSet;
import java.io.UncheckedIOException;
import java.util.List;

/** Reads a recogniser's symbols from its ONNX file. ONNX Runtime's own accessor garbles and cuts text with emoji. */
final class Alphabet {
    private static final int METADATA_FIELD = 14;
    private static final int KEY_FIELD = 1;
    private static final int VALUE_FIELD = 2;

    private Alphabet() {}

    /** In the order of the network's scores: the blank, the characters, the space. */
    static List<String> of(byte[] model) {
        String characters = fields(ByteString.copyFrom(model), METADATA_FIELD).stream()
                .filter(entry -> text(entry, KEY_FIELD).equals("character"))
                .map(entry -> text(entry, VALUE_FIELD))
                .findFirst()
                .orElseThrow();
        return ImmutableList.<String>builder()
                .add("")
                .addAll(Splitter.on('\n').split(characters))
                .add(" ")
                .build();
    }

    private static String text(ByteString message, int number) {
        return fields(message, number).get(0).toStringUtf8();
    }

    private static List<ByteString> fields(ByteString message, int number) {
        try {
            return UnknownFieldSet.parseFrom(message).getField(number).getLengthDelimitedList();
        } catch (InvalidProtocolBufferException e) {
            throw new UncheckedIOException(e);
        }
    }
}
