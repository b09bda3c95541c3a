package io.physiclaw.vision.payment;

import io.physiclaw.vision.chat.ChatThread;
import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.image.Spot;
import io.physiclaw.vision.keyboard.KeyMap;
import io.physiclaw.vision.layout.Colour;
import io.physiclaw.vision.layout.Layout;
import io.physiclaw.vision.layout.Surface;
import io.physiclaw.vision.listing.Element;
import io.physiclaw.vision.payment.Checkout.Hold;
import io.physiclaw.vision.payment.Checkout.Trigger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A screen as the reader and the layout would give it. */
final class Mockup {
    private static final double LINE = 0.02;

    private final List<Element> text = new ArrayList<>();
    private final List<Element> icons = new ArrayList<>();
    private final List<Surface> surfaces = new ArrayList<>();
    private final List<Box> filled = new ArrayList<>();
    private final List<Box> apps = new ArrayList<>();
    private Optional<KeyMap> keyboard = Optional.empty();
    private Optional<ChatThread> thread = Optional.empty();

    static Mockup withTotal(String amount) {
        return new Mockup().title("Review").line(0.3, "Blue shirt", "1 item").line(0.4, "Total", amount);
    }

    Mockup title(String title) {
        return text(0.5, 0.085, title);
    }

    /** Centred on the point. */
    Mockup text(double x, double y, String label) {
        return text(x, y, LINE, label);
    }

    Mockup text(double x, double y, double height, String label) {
        text.add(new Element(label, Box.at(new Spot(x, y)).grown(halfWidth(label), height / 2), 0.99));
        return this;
    }

    Mockup line(double y, String left, String right) {
        return text(0.05 + halfWidth(left), y, left).text(0.95 - halfWidth(right), y, right);
    }

    Mockup icon(double x, double y, String name) {
        icons.add(new Element(Element.Kind.ICON, name, Box.at(new Spot(x, y)).grown(0.03, 0.014), 0.9));
        return this;
    }

    /** @param label empty if it cannot be read */
    Mockup button(double left, double right, double y, String label) {
        filled.add(new Box(left, y - 0.028, right, y + 0.028));
        return label.isEmpty() ? this : text((left + right) / 2, y, label);
    }

    Mockup paleButton(double left, double right, double y, String label) {
        surfaces.add(new Surface(new Box(left, y - 0.02, right, y + 0.02), new Colour(230, 230, 230)));
        return text((left + right) / 2, y, label);
    }

    /** The point is its caption's. */
    Mockup app(double x, double y, String caption) {
        apps.add(new Box(x - 0.12, y - 0.08, x + 0.12, y + 0.02));
        return text(x, y, caption);
    }

    Mockup startingAt(double left, double y, String label) {
        return text(left + halfWidth(label), y, label);
    }

    Mockup letterKeys() {
        keyboard = Optional.of(new KeyMap(
                KeyMap.Kind.LETTERS, new Box(0, 0.68, 1, 0.95), Map.of(), Optional.of(new Spot(0.88, 0.92))));
        return this;
    }

    Mockup numberPad() {
        keyboard =
                Optional.of(new KeyMap(KeyMap.Kind.NUMBER_PAD, new Box(0, 0.6, 1, 0.95), Map.of(), Optional.empty()));
        return this;
    }

    Mockup asChat() {
        thread = Optional.of(new ChatThread(
                "Owner", List.of(), new ChatThread.Composer(new Box(0.05, 0.58, 0.8, 0.62), "", Optional.empty())));
        return this;
    }

    Checkout checkout() {
        text.sort(Comparator.comparingDouble(row -> row.box().top()));
        var layout = new Layout(text, icons, surfaces, List.of(), new Box(0, 0, 1, 0.05), Optional.empty(), 0.46);
        return Checkout.of(layout, filled, apps, keyboard, thread);
    }

    Optional<Hold> holdAt(double x, double y) {
        return checkout().holds().stream()
                .filter(hold ->
                        hold.trigger() != Trigger.UPWARD_SWIPE && hold.box().contains(new Spot(x, y)))
                .findFirst();
    }

    boolean holds(double x, double y) {
        return holdAt(x, y).isPresent();
    }

    private static double halfWidth(String label) {
        return Math.min(0.45, label.length() * 0.01);
    }
}
