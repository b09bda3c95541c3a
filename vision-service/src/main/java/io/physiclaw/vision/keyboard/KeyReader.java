package io.physiclaw.vision.keyboard;

import static java.util.Objects.requireNonNull;

import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.listing.Element;
import io.physiclaw.vision.text.LineReading;
import io.physiclaw.vision.text.TextReader;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.opencv.core.Mat;
import org.opencv.core.Point;
import org.opencv.core.Rect;

/** Reads keys one by one. The line detector would miss lone letters, or run them together. */
public final class KeyReader implements AutoCloseable {
    private static final double KEYS_ACROSS = 10;
    private static final int MOST_LEGENDS = 150;
    private static final double ROW_REACH = 0.45;
    private static final double SURE = 0.8;

    private final Mats mats = new Mats();
    private final TextReader reader;
    private final double keyPx;
    private final Mat ink;
    private final List<Rect> legends;

    public KeyReader(TextReader reader, Mat greyScreen) {
        this.reader = reader;
        keyPx = greyScreen.cols() / KEYS_ACROSS;
        ink = LegendInk.strength(mats, greyScreen, keyPx);
        legends = LegendFinder.in(ink, keyPx);
    }

    /** Every legend in the area, from the bottom up. An icon's label is empty or unsure. */
    public List<Element> legendsIn(Box area) {
        return read(within(area.in(ink.size())).stream()
                .sorted(Comparator.comparingInt(legend -> -legend.y))
                .limit(MOST_LEGENDS)
                .toList());
    }

    /** Where the legends in the area are, without reading them. */
    List<Box> placesIn(Box area) {
        return within(area.in(ink.size())).stream()
                .map(legend -> Box.of(legend, ink.size()))
                .toList();
    }

    /** The main legend of each cell, in order. An empty cell has an empty label. */
    public List<Element> cells(List<Box> cells) {
        List<Optional<Rect>> main =
                cells.stream().map(cell -> mainLegend(cell.in(ink.size()))).toList();
        var readings = read(main.stream().flatMap(Optional::stream).toList()).iterator();
        return IntStream.range(0, cells.size())
                .mapToObj(i -> main.get(i).isPresent() ? readings.next() : new Element("", cells.get(i), 0))
                .toList();
    }

    @Override
    public void close() {
        mats.close();
    }

    /** The boldest, which a digit's letters or a hint in the corner are not. */
    private Optional<Rect> mainLegend(Rect cell) {
        return within(cell).stream()
                .max(Comparator.comparingDouble(legend -> legend.height * LegendFinder.peak(ink, legend)));
    }

    private List<Rect> within(Rect area) {
        return legends.stream()
                .filter(legend ->
                        area.contains(new Point(legend.x + legend.width / 2.0, legend.y + legend.height / 2.0)))
                .toList();
    }

    private List<Element> read(List<Rect> chosen) {
        Map<Rect, Element> readings = read(chosen, LegendContext.LETTERS);
        List<Rect> doubtful = chosen.stream()
                .filter(legend -> trust(requireNonNull(readings.get(legend))) < SURE)
                .toList();
        read(doubtful, LegendContext.DIGITS)
                .forEach((legend, second) ->
                        readings.merge(legend, second, (one, other) -> trust(other) > trust(one) ? other : one));
        return chosen.stream()
                .map(legend -> requireNonNull(readings.get(legend)))
                .toList();
    }

    private Map<Rect, Element> read(List<Rect> chosen, LegendContext context) {
        List<LineReading> lines = reader.spell(chosen.stream()
                .map(legend -> context.around(legend, rowOf(legend), ink, mats))
                .toList());
        Map<Rect, Element> readings = new HashMap<>();
        for (int i = 0; i < chosen.size(); i++) {
            readings.put(chosen.get(i), context.legendIn(lines.get(i), Box.of(chosen.get(i), ink.size())));
        }
        return readings;
    }

    /** Among letters, every upright stroke passes for an l. */
    private static double trust(Element reading) {
        return reading.confidence() * (reading.label().equals("l") ? 0.5 : 1);
    }

    private List<Rect> rowOf(Rect legend) {
        int reach = (int) (ROW_REACH * keyPx) + 1;
        return within(new Rect(0, legend.y + legend.height / 2 - reach, ink.cols(), 2 * reach));
    }
}
