package io.physiclaw.orchestrator.phone;

import com.google.protobuf.ByteString;
import io.physiclaw.orchestrator.touch.Observation;
import io.physiclaw.proto.vision.Box;
import io.physiclaw.proto.vision.Element;
import io.physiclaw.proto.vision.KeyMap;
import io.physiclaw.proto.vision.Point;
import io.physiclaw.proto.vision.View;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Readings made up for a test. */
public final class Views {
    private Views() {}

    public static View of(Element... rows) {
        return View.newBuilder()
                .addAllElements(List.of(rows))
                .setAnnotatedJpeg(ByteString.copyFromUtf8("picture"))
                .build();
    }

    /** A thread with one message. */
    public static View thread(String title, String message, boolean incoming) {
        View.Builder view = of(at(0.5, 0.09, title), at(incoming ? 0.2 : 0.8, 0.5, message)).toBuilder();
        view.getScreenBuilder()
                .getThreadBuilder()
                .setTitle(title)
                .addMessagesBuilder()
                .setText(message)
                .setIncoming(incoming);
        return view.build();
    }

    public static View with(View view, Element... rows) {
        return view.toBuilder().addAllElements(List.of(rows)).build();
    }

    @SuppressWarnings("NullAway") // For tests that go by the reading alone.
    public static Observation observed(View view) {
        return new Observation(view, null, null, List.of(), true, true, Optional.empty());
    }

    /** Body text, centred on a point. */
    public static Element at(double x, double y, String label) {
        return sized(x, y, 0.024, label);
    }

    /** @param widths of its characters, the last for all the rest */
    public static Element spelt(double left, double y, String label, double... widths) {
        Element.Builder row = at(left, y, label).toBuilder();
        double right = left;
        for (int at = 0; at < label.length(); at++) {
            double width = widths[Math.min(at, widths.length - 1)];
            row.addCharacterX((float) (right + width / 2));
            right += width;
        }
        return row.setBox(row.getBox().toBuilder().setLeft(left).setRight(right))
                .build();
    }

    public static Element sized(double x, double y, double height, String label) {
        double half = Math.min(0.45, label.length() * height * 0.45);
        return Element.newBuilder()
                .setLabel(label)
                .setBox(Box.newBuilder()
                        .setLeft(x - half)
                        .setRight(x + half)
                        .setTop(y - height / 2)
                        .setBottom(y + height / 2))
                .build();
    }

    /** @param order twelve cells, with a space where there is no digit */
    public static View withKeypad(View view, String order) {
        View.Builder shown = view.toBuilder();
        KeyMap.Builder pad = shown.getScreenBuilder()
                .getKeyboardBuilder()
                .setKind(KeyMap.Kind.NUMBER_PAD)
                .setArea(Box.newBuilder()
                        .setLeft(0.05)
                        .setTop(0.55)
                        .setRight(0.95)
                        .setBottom(0.95));
        IntStream.range(0, order.length())
                .filter(cell -> order.charAt(cell) != ' ')
                .forEach(cell -> {
                    String digit = order.substring(cell, cell + 1);
                    double x = 0.2 + 0.3 * (cell % 3);
                    double y = 0.6 + 0.1 * Math.floorDiv(cell, 3);
                    shown.addElements(at(x, y, digit));
                    pad.putKeys(digit, Point.newBuilder().setX(x).setY(y).build());
                });
        return shown.build();
    }
}
