package io.physiclaw.orchestrator.bridge;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.physiclaw.orchestrator.geometry.PagePoint;
import io.physiclaw.orchestrator.geometry.PageRect;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What the phone page draws, in black on white. Lengths are CSS pixels. */
public record PageScene(
        List<Block> blocks,
        List<Circle> circles,
        List<Caption> captions,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Copy copy) {
    public static final PageScene BLANK = new PageScene(List.of(), List.of(), List.of());

    private static final int FIRST_LINE_Y = 48;
    private static final int LINE_HEIGHT = 26;
    private static final int CIRCLE_RADIUS = 40;

    public record Block(double x, double y, double width, double height) {}

    public record Circle(double x, double y, double radius) {}

    public record Caption(double x, double y, String text) {}

    /** A click anywhere on the page copies this text, which is never drawn. */
    public record Copy(int id, String text) {}

    public PageScene(List<Block> blocks, List<Circle> circles, List<Caption> captions) {
        this(blocks, circles, captions, null);
    }

    public static PageScene connected(PageRect viewport) {
        return saying(viewport, "PhysiClaw is connected.");
    }

    static PageScene offering(PageRect viewport, String caption, Copy copy) {
        PagePoint centre = viewport.centre();
        return new PageScene(List.of(), List.of(), List.of(new Caption(centre.x(), centre.y(), caption)), copy);
    }

    public static PageScene ofBlocks(List<Block> blocks) {
        return new PageScene(blocks, List.of(), List.of());
    }

    public static PageScene saying(PageRect viewport, String... lines) {
        List<Caption> captions = IntStream.range(0, lines.length)
                .mapToObj(line -> new Caption(viewport.centre().x(), FIRST_LINE_Y + line * LINE_HEIGHT, lines[line]))
                .toList();
        return new PageScene(List.of(), List.of(), captions);
    }

    public PageScene withCircleAt(PagePoint centre) {
        return new PageScene(blocks, List.of(new Circle(centre.x(), centre.y(), CIRCLE_RADIUS)), captions);
    }
}
