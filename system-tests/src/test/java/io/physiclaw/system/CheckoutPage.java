package io.physiclaw.system;

import io.physiclaw.simulator.ui.Box;
import io.physiclaw.simulator.ui.Layer;
import io.physiclaw.simulator.ui.Style;
import io.physiclaw.testkit.Installation;
import io.physiclaw.testkit.Pictures;
import io.physiclaw.testkit.Station;
import io.physiclaw.testkit.World;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.List;

/** A page with a total and one button, shown over the simulated phone's screen. */
record CheckoutPage(Installation installation) {
    static final List<Double> BUTTON = List.of(0.1, 0.67, 0.9, 0.73);
    static final List<String> WORDINGS = List.of(
            "Pay booking fee",
            "Pay and complete",
            "Confirm and pay total",
            "Jetzt kaufen",
            "Zahlungspflichtig bestellen",
            "Pagar",
            "Commander",
            "$20.00",
            "Get tickets",
            "Start my membership");

    private static final int WIDTH = 400;
    private static final int HEIGHT = 860;
    private static final int SCALE = 2;

    CheckoutPage(Station station) {
        this(station.installation());
    }

    void show(String total, String label) throws IOException, InterruptedException {
        var page = new Layer();
        page.fill(new Box(0, 0, WIDTH, HEIGHT), 0, Color.WHITE);
        page.text(total, new Box(40, 300, 320, 40), Style.BODY.sized(22));
        page.button(label, new Box(40, 0.67 * HEIGHT, 320, 0.06 * HEIGHT), () -> {});
        var picture = new BufferedImage(SCALE * WIDTH, SCALE * HEIGHT, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = picture.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.scale(SCALE, SCALE);
        page.painting().paint(pen);
        installation.world().show(Pictures.save(picture, installation.home()));
    }

    /** How often the button's place has been touched since the simulator started. */
    long presses() throws IOException, InterruptedException {
        World.Truth truth = installation.world().truth();
        return truth.touches().stream()
                .filter(touch -> truth.millimetresBetween(touch.start(), List.of(0.5, 0.7)) < 3)
                .count();
    }
}
