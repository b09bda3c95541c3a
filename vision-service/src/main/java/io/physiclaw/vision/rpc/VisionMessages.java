package io.physiclaw.vision.rpc;

import io.physiclaw.proto.vision.OutlineSearch;
import io.physiclaw.proto.vision.Pattern;
import io.physiclaw.proto.vision.PatternSighting;
import io.physiclaw.proto.vision.PatternSize;
import io.physiclaw.vision.change.Change;
import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.image.Mesh;
import io.physiclaw.vision.listing.Element;
import io.physiclaw.vision.outline.DisplayFinder;
import io.physiclaw.vision.pattern.CornerFinder;
import io.physiclaw.vision.pattern.PatternBoard;
import io.physiclaw.vision.quality.Quality;
import java.util.List;
import java.util.stream.IntStream;

/** Converts between the contract's messages and the service's own types. */
final class VisionMessages {
    private VisionMessages() {}

    static Mesh mesh(io.physiclaw.proto.vision.Mesh mesh) {
        return new Mesh(
                mesh.getColumns(),
                mesh.getRows(),
                mesh.getXPxList(),
                mesh.getYPxList(),
                mesh.getWidthPx(),
                mesh.getHeightPx());
    }

    static PatternBoard board(PatternSize size) {
        return new PatternBoard(size.getColumns(), size.getRows());
    }

    static DisplayFinder.Expected expected(OutlineSearch search) {
        return new DisplayFinder.Expected(
                box(search.getViewport()), search.getWidthFraction(), search.getHeightFraction());
    }

    static Box box(io.physiclaw.proto.vision.Box box) {
        return new Box(box.getLeft(), box.getTop(), box.getRight(), box.getBottom());
    }

    static io.physiclaw.proto.vision.Box box(Box box) {
        return io.physiclaw.proto.vision.Box.newBuilder()
                .setLeft(box.left())
                .setTop(box.top())
                .setRight(box.right())
                .setBottom(box.bottom())
                .build();
    }

    static List<io.physiclaw.proto.vision.Box> boxes(List<Box> boxes) {
        return boxes.stream().map(VisionMessages::box).toList();
    }

    static List<io.physiclaw.proto.vision.Element> elements(List<Element> elements) {
        return IntStream.range(0, elements.size())
                .mapToObj(id -> element(id, elements.get(id)).build())
                .toList();
    }

    static io.physiclaw.proto.vision.Element.Builder element(int id, Element element) {
        return io.physiclaw.proto.vision.Element.newBuilder()
                .setId(id)
                .setKind(io.physiclaw.proto.vision.Element.Kind.valueOf(
                        element.kind().name()))
                .setLabel(element.label())
                .setBox(box(element.box()))
                .setConfidence(element.confidence())
                .addAllCharacterX(
                        element.characterX().stream().map(Double::floatValue).toList());
    }

    static io.physiclaw.proto.vision.Quality quality(Quality quality) {
        var message = io.physiclaw.proto.vision.Quality.newBuilder()
                .setClippedFraction(quality.clippedFraction())
                .setHighlightLevel(quality.highlightLevel());
        quality.flaws().forEach(flaw -> message.addFlaws(io.physiclaw.proto.vision.Quality.Flaw.valueOf(flaw.name())));
        return message.build();
    }

    static io.physiclaw.proto.vision.Change change(Change change) {
        return io.physiclaw.proto.vision.Change.newBuilder()
                .setComparable(change.comparable())
                .addAllRegions(boxes(change.regions()))
                .setChangedFraction(change.fraction())
                .build();
    }

    static Pattern pattern(List<PatternBoard.Block> blocks) {
        var message = Pattern.newBuilder();
        blocks.forEach(block -> message.addBlocks(Pattern.Block.newBuilder()
                .setXSquares(block.x())
                .setYSquares(block.y())
                .setWidthSquares(block.width())
                .setHeightSquares(block.height())));
        return message.build();
    }

    static PatternSighting sighting(List<CornerFinder.Corner> corners) {
        var message = PatternSighting.newBuilder();
        corners.forEach(corner -> message.addCorners(PatternSighting.Corner.newBuilder()
                .setXSquares(corner.xSquares())
                .setYSquares(corner.ySquares())
                .setXPx(corner.xPx())
                .setYPx(corner.yPx())));
        return message.build();
    }
}
