package io.physiclaw.vision.keyboard;

import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.image.Spot;
import io.physiclaw.vision.listing.Element;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Large keys in even columns and rows. Cells are numbered row by row.
 *
 * @param first the middle of the top left cell
 */
record KeyGrid(int columns, int rows, Spot first, double across, double down) {
    private static final double NARROWEST_KEY = 0.13;
    private static final double WIDEST_KEY = 0.38;
    private static final double LOWEST_KEY = 0.04;
    private static final double TALLEST_KEY = 0.17;

    /** Of a cell. */
    private static final double OFF_CENTRE = 0.25;

    /** Each grid on the screen in which one of the labels has a neighbour to its right and another below it. */
    static Stream<KeyGrid> through(List<Element> labels, int columns, int rows) {
        List<Spot> spots = labels.stream().map(label -> label.box().centre()).toList();
        List<KeyGrid> grids = new ArrayList<>();
        for (Spot at : spots) {
            for (Spot right : spots) {
                double across = right.x() - at.x();
                if (across < NARROWEST_KEY || across > WIDEST_KEY || Math.abs(right.y() - at.y()) > LOWEST_KEY / 2) {
                    continue;
                }
                spots.stream()
                        .filter(below -> Math.abs(below.x() - at.x()) <= OFF_CENTRE * across)
                        .map(below -> below.y() - at.y())
                        .filter(down -> down >= LOWEST_KEY && down <= TALLEST_KEY)
                        .forEach(down -> IntStream.range(0, columns * rows).forEach(cell -> {
                            var first = new Spot(
                                    at.x() - across * (cell % columns), at.y() - down * Math.floorDiv(cell, columns));
                            grids.add(new KeyGrid(columns, rows, first, across, down));
                        }));
            }
        }
        return grids.stream().filter(KeyGrid::isOnScreen);
    }

    int size() {
        return columns * rows;
    }

    Spot centre(int cell) {
        return new Spot(first.x() + across * (cell % columns), first.y() + down * Math.floorDiv(cell, columns));
    }

    /** Where the cell's label has its centre. */
    Box middle(int cell) {
        return Box.at(centre(cell)).grown(OFF_CENTRE * across, OFF_CENTRE * down);
    }

    Optional<Element> labelIn(int cell, List<Element> labels) {
        Box middle = middle(cell);
        return labels.stream()
                .filter(label -> middle.holdsCentreOf(label.box()))
                .findFirst();
    }

    /** How far its labels are from the middles of their cells, in all. */
    double misfit(List<Element> labels) {
        return IntStream.range(0, size())
                .mapToDouble(cell -> labelIn(cell, labels)
                        .map(label -> label.box().centre().distanceTo(centre(cell)))
                        .orElse(0.0))
                .sum();
    }

    boolean hasTheCellsOf(KeyGrid other) {
        return columns == other.columns && middle(0).contains(other.first);
    }

    Box area() {
        return Box.at(first)
                .union(Box.at(centre(size() - 1)))
                .grown(across / 2, down / 2)
                .clipped();
    }

    private boolean isOnScreen() {
        return Box.WHOLE.contains(first) && Box.WHOLE.contains(centre(size() - 1));
    }
}
