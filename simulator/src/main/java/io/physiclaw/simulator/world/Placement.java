package io.physiclaw.simulator.world;

import java.awt.geom.AffineTransform;
import java.util.List;
import java.util.stream.Stream;

/** Where the phone's screen lies on the table. */
public record Placement(TablePoint centre, double turnDegrees, double widthMm, double heightMm) {
    private static final double TRAVEL_AROUND_MM = 14;

    public static Placement draw(Dice dice, double widthMm, double heightMm) {
        double askew = dice.plusOrMinus(3);
        TablePoint half = new TablePoint(widthMm / 2, heightMm / 2);
        double reachX = half.turned(-Math.abs(askew)).x() + TRAVEL_AROUND_MM;
        double reachY = half.turned(Math.abs(askew)).y() + TRAVEL_AROUND_MM;
        var centre = new TablePoint(
                dice.between(reachX, TablePoint.FAR_CORNER.x() - reachX),
                dice.between(reachY, TablePoint.FAR_CORNER.y() - reachY));
        return new Placement(centre, askew + (dice.flip() ? 180 : 0), widthMm, heightMm);
    }

    public Placement moved(TablePoint shift, double degrees) {
        return new Placement(centre.plus(shift), turnDegrees + degrees, widthMm, heightMm);
    }

    public TablePoint toTable(Fraction place) {
        return new TablePoint((place.x() - 0.5) * widthMm, (place.y() - 0.5) * heightMm)
                .turned(turnDegrees)
                .plus(centre);
    }

    public Fraction toScreen(TablePoint point) {
        TablePoint upright = point.minus(centre).turned(-turnDegrees);
        return new Fraction(upright.x() / widthMm + 0.5, upright.y() / heightMm + 0.5);
    }

    public List<TablePoint> corners() {
        return Stream.of(new Fraction(0, 0), new Fraction(1, 0), new Fraction(1, 1), new Fraction(0, 1))
                .map(this::toTable)
                .toList();
    }

    /** From millimetres about the screen's centre, with the phone upright, to the table. */
    public AffineTransform transform() {
        var transform = AffineTransform.getTranslateInstance(centre.x(), centre.y());
        transform.rotate(Math.toRadians(turnDegrees));
        return transform;
    }
}
