package io.physiclaw.vision.rpc;

import io.physiclaw.proto.vision.Cells;
import io.physiclaw.proto.vision.Legend;
import io.physiclaw.proto.vision.Legends;
import io.physiclaw.proto.vision.Likenesses;
import io.physiclaw.proto.vision.Prints;
import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Rectifier;
import io.physiclaw.vision.keyboard.KeyReader;
import io.physiclaw.vision.keyboard.Print;
import io.physiclaw.vision.listing.Element;
import io.physiclaw.vision.text.TextReader;
import java.util.List;
import org.opencv.core.Mat;

/** Answers one question about the keys on a screen. */
final class KeyAnswers implements AutoCloseable {
    private final Mats mats = new Mats();
    private final Mat screen;
    private final Mat sheet;

    KeyAnswers(DecodedFrame frame, Rectifier rectifier) {
        screen = rectifier.rectify(mats, frame.grey());
        sheet = Print.sheet(mats, screen);
    }

    Legends findLegends(io.physiclaw.proto.vision.Box area, TextReader reader) {
        try (var keys = new KeyReader(reader, screen)) {
            return message(keys.legendsIn(Messages.box(area)));
        }
    }

    Legends readCells(Cells cells, TextReader reader) {
        try (var keys = new KeyReader(reader, screen)) {
            return message(
                    keys.cells(cells.getBoxesList().stream().map(Messages::box).toList()));
        }
    }

    Likenesses matchPrints(Prints prints) {
        return Likenesses.newBuilder()
                .addAllLikenesses(prints.getPrintsList().stream()
                        .map(print -> new Print(
                                        print.getLeftPx(), print.getTopPx(), print.getWidthPx(), print.getGrey())
                                .likenessIn(sheet))
                        .toList())
                .build();
    }

    @Override
    public void close() {
        mats.close();
    }

    private Legends message(List<Element> legends) {
        var message = Legends.newBuilder();
        for (Element legend : legends) {
            Legend.Builder one = message.addLegendsBuilder()
                    .setLabel(legend.label())
                    .setBox(Messages.box(legend.box()))
                    .setConfidence(legend.confidence());
            Print print = Print.of(legend.box(), sheet);
            one.getPrintBuilder()
                    .setLeftPx(print.leftPx())
                    .setTopPx(print.topPx())
                    .setWidthPx(print.widthPx())
                    .setGrey(print.grey());
        }
        return message.build();
    }
}
