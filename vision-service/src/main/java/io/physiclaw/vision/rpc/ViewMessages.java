package io.physiclaw.vision.rpc;

import com.google.common.collect.Lists;
import com.google.protobuf.ByteString;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Message;
import io.physiclaw.proto.vision.Box;
import io.physiclaw.proto.vision.PictureReading;
import io.physiclaw.proto.vision.Point;
import io.physiclaw.proto.vision.Screen;
import io.physiclaw.proto.vision.View;
import io.physiclaw.vision.image.Rotation;
import io.physiclaw.vision.image.Spot;
import io.physiclaw.vision.listing.Element;
import io.physiclaw.vision.screen.ListingRows;
import io.physiclaw.vision.screen.ScreenInterpreter.Interpretation;
import java.util.List;
import java.util.function.Function;

/** Converts an interpretation to the contract's messages, with every place as it lies in the picture that was sent. */
final class ViewMessages {
    private ViewMessages() {}

    /** @param annotate draws the listing's elements on the picture */
    static View.Builder view(Interpretation seen, Function<List<Element>, byte[]> annotate) {
        List<ListingRows.Row> rows = ListingRows.of(seen.elements(), seen.screen());
        List<Element> shown = shown(rows, seen.rotation());
        var view =
                View.newBuilder().setScreen(screen(seen)).setAnnotatedJpeg(ByteString.copyFrom(annotate.apply(shown)));
        int nextShown = 0;
        int nextHidden = shown.size();
        for (ListingRows.Row row : rows) {
            int id = row.isShown() ? nextShown++ : nextHidden++;
            var element = VisionMessages.element(id, row.element().turnedBack(seen.rotation()))
                    .setFolded(row.role() == ListingRows.Role.FOLDED)
                    .setCovered(row.role() == ListingRows.Role.COVERED)
                    .setCutBefore(row.cutBefore())
                    .setCutAfter(row.cutAfter());
            if (row.role() == ListingRows.Role.REGION) {
                view.addRegions(element);
            } else if (row.element().kind() == Element.Kind.TEXT) {
                view.addElements(element);
            } else {
                view.addIcons(element);
            }
        }
        return view;
    }

    static PictureReading.Builder reading(Interpretation seen) {
        return PictureReading.newBuilder()
                .setScreen(screen(seen))
                .addAllListed(
                        VisionMessages.elements(shown(ListingRows.of(seen.elements(), seen.screen()), seen.rotation())))
                .addAllElements(VisionMessages.elements(
                        Lists.transform(seen.elements(), element -> element.turnedBack(seen.rotation()))));
    }

    private static List<Element> shown(List<ListingRows.Row> rows, Rotation rotation) {
        return rows.stream()
                .filter(ListingRows.Row::isShown)
                .map(row -> row.element().turnedBack(rotation))
                .toList();
    }

    private static Screen screen(Interpretation seen) {
        Screen upright = ScreenMessages.screen(seen.screen());
        // The typist works along level rows of keys, and the status bar is no longer along the top.
        return seen.rotation() == Rotation.NONE
                ? upright
                : ((Screen) turnedBack(upright, seen.rotation()))
                        .toBuilder()
                                .setSideways(true)
                                .clearKeyboard()
                                .clearStatusBar()
                                .build();
    }

    /** It visits every field, so that no place in the model can be forgotten. */
    private static Message turnedBack(Message message, Rotation rotation) {
        if (message instanceof Box box) {
            return VisionMessages.box(rotation.undo(VisionMessages.box(box)));
        }
        if (message instanceof Point point) {
            return ScreenMessages.point(rotation.undo(new Spot(point.getX(), point.getY())));
        }
        Message.Builder turned = message.toBuilder();
        message.getAllFields().forEach((field, value) -> {
            if (field.getJavaType() == FieldDescriptor.JavaType.MESSAGE) {
                turned.setField(
                        field,
                        value instanceof List<?> many
                                ? many.stream()
                                        .map(one -> turnedBack((Message) one, rotation))
                                        .toList()
                                : turnedBack((Message) value, rotation));
            }
        });
        return turned.build();
    }
}
