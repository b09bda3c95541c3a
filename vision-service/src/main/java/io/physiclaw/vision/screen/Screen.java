package io.physiclaw.vision.screen;

import io.physiclaw.vision.chat.ChatThread;
import io.physiclaw.vision.keyboard.KeyMap;
import io.physiclaw.vision.keyboard.KeyboardFinder;
import io.physiclaw.vision.layout.Layout;
import io.physiclaw.vision.listing.Element;
import io.physiclaw.vision.payment.Checkout;
import io.physiclaw.vision.text.TextReader;
import java.util.List;
import java.util.Optional;
import org.opencv.core.Mat;

/** What a screen means, for the tools, the payment guard and the agent alike. */
public record Screen(Layout layout, Optional<KeyMap> keyboard, Optional<ChatThread> thread, Checkout checkout) {
    /** @param reader for what needs a closer reading than the elements had */
    public static Screen of(Mat picture, List<Element> elements, TextReader reader) {
        return of(picture, elements, reader, new KeyboardFinder());
    }

    /** @param keyboards has seen the screens before this one */
    public static Screen of(Mat picture, List<Element> elements, TextReader reader, KeyboardFinder keyboards) {
        Layout layout = Layout.of(picture, elements);

        Optional<KeyMap> keyboard = keyboards.find(picture, elements, reader);

        Optional<ChatThread> thread = Optional.empty();

        Checkout checkout = new Checkout(List.of());

        return new Screen(layout, keyboard, thread, checkout);
    }
}
