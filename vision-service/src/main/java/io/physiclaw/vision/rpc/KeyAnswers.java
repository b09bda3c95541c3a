package io.physiclaw.vision.rpc;

import io.physiclaw.proto.vision.Cells;
import io.physiclaw.proto.vision.KeyLayer;
import io.physiclaw.proto.vision.Legend;
import io.physiclaw.proto.vision.Legends;
import io.physiclaw.proto.vision.Likenesses;
import io.physiclaw.proto.vision.Prints;
import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.keyboard.Key;
import io.physiclaw.vision.keyboard.KeyLayers;
import io.physiclaw.vision.keyboard.KeyReader;
import io.physiclaw.vision.keyboard.LegendTemplate;
import io.physiclaw.vision.listing.Element;
import io.physiclaw.vision.text.TextReader;
import java.util.List;
import org.opencv.core.Mat;

/** Answers one question about the keys on a screen. */
final class KeyAnswers {
    private final Mat screen;
    private final Mat sheet;

    KeyAnswers(Mats mats, Mat greyScreen) {
        screen = greyScreen;
        sheet = LegendTemplate.sheet(mats, screen);
    }

    KeyLayer readLayer(io.physiclaw.proto.vision.Box area, TextReader reader) {
        try (var keys = new KeyReader(reader, screen)) {
            return KeyLayers.among(keys.legendsIn(VisionMessages.box(area)))
                    .map(this::message)
                    .orElseGet(KeyLayer::getDefaultInstance);
        }
    }

    Legends readCells(Cells cells, TextReader reader) {
        try (var keys = new KeyReader(reader, screen)) {
            List<Element> legends = keys.cells(
                    cells.getBoxesList().stream().map(VisionMessages::box).toList());
            return Legends.newBuilder()
                    .addAllLegends(legends.stream().map(this::message).toList())
                    .build();
        }
    }

    Likenesses matchPrints(Prints prints) {
        return Likenesses.newBuilder()
                .addAllLikenesses(prints.getPrintsList().stream()
                        .map(template -> new LegendTemplate(
                                        template.getLeftPx(),
                                        template.getTopPx(),
                                        template.getWidthPx(),
                                        template.getGrey())
                                .likenessIn(sheet))
                        .toList())
                .build();
    }

    private KeyLayer message(io.physiclaw.vision.keyboard.KeyLayer layer) {
        var message = KeyLayer.newBuilder()
                .setKind(KeyLayer.Kind.valueOf(layer.kind().name()))
                .setArea(VisionMessages.box(layer.area()))
                .setRowPitch(layer.rowPitch());
        layer.characters().forEach((character, key) -> message.putCharacters(character.toString(), message(key)));
        layer.switches().forEach((name, key) -> message.putSwitches(name.name(), message(key)));
        layer.enter().map(this::message).ifPresent(message::setEnter);
        return message.build();
    }

    private KeyLayer.Key message(Key key) {
        var message = KeyLayer.Key.newBuilder().setCentre(ScreenMessages.point(key.centre()));
        key.legend().map(this::message).ifPresent(message::setLegend);
        return message.build();
    }

    private Legend message(Element legend) {
        Legend.Builder message = Legend.newBuilder().setLabel(legend.label()).setBox(VisionMessages.box(legend.box()));
        LegendTemplate template = LegendTemplate.of(legend.box(), sheet);
        message.getPrintBuilder()
                .setLeftPx(template.leftPx())
                .setTopPx(template.topPx())
                .setWidthPx(template.widthPx())
                .setGrey(template.grey());
        return message.build();
    }
}
