package io.physiclaw.vision.screen;

import io.physiclaw.vision.chat.ChatThread;
import io.physiclaw.vision.chat.ThreadReader;
import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.keyboard.KeyMap;
import io.physiclaw.vision.keyboard.KeyboardFinder;
import io.physiclaw.vision.layout.Layout;
import io.physiclaw.vision.listing.Element;
import io.physiclaw.vision.payment.Checkout;
import io.physiclaw.vision.payment.FilledShapes;
import io.physiclaw.vision.system.AppSwitcher;
import io.physiclaw.vision.system.LauncherPage;
import io.physiclaw.vision.system.LockScreen;
import io.physiclaw.vision.text.TextReader;
import java.util.List;
import java.util.Optional;
import org.opencv.core.Mat;

/** What a screen means, for the tools, the payment guard and the agent alike. */
public record Screen(
        Kind kind,
        Layout layout,
        LockScreen lock,
        List<LauncherPage.App> apps,
        Optional<KeyMap> keyboard,
        Optional<ChatThread> thread,
        Checkout checkout) {
    public enum Kind {
        APP,
        /** An app drawer too. */
        HOME,
        /** Its face or its keypad. */
        LOCK,
        SWITCHER
    }

    /**
     * @param reader for what needs a closer reading than the elements had
     * @param keyboards has seen the screens before this one
     */
    public static Screen of(Mat picture, List<Element> elements, TextReader reader, KeyboardFinder keyboards) {
        Layout found = Layout.of(picture, elements);

        Optional<KeyMap> keyboard = keyboards.find(picture, elements, reader);
        Layout layout = keyboard.filter(keys -> keys.kind() != KeyMap.Kind.NUMBER_PAD)
                .map(keys -> found.withKeysAt(keys.area()))
                .orElse(found);

        LockScreen lock = LockScreen.in(layout, elements);
        Optional<LauncherPage> launcher = keyboard.isPresent() || lock.hasKeypad()
                ? Optional.empty()
                : LauncherPage.in(layout, line -> reader.readLine(picture, line));
        Kind kind = kindOf(layout, lock, launcher.isPresent(), keyboard.isPresent());

        Optional<ChatThread> thread =
                kind == Kind.APP ? ThreadReader.read(picture, layout, keyboard.map(KeyMap::area)) : Optional.empty();

        List<LauncherPage.App> apps = launcher.map(LauncherPage::apps).orElse(List.of());
        Checkout checkout = Checkout.of(
                layout,
                FilledShapes.in(picture),
                apps.stream().map(LauncherPage.App::withCaption).toList(),
                keyboard,
                thread);

        Optional<Box> alert = kind == Kind.SWITCHER ? AppSwitcher.alertIn(layout) : Optional.empty();
        return new Screen(kind, alert.map(layout::withDialog).orElse(layout), lock, apps, keyboard, thread, checkout);
    }

    /** A home screen may have a large clock, and a keyboard's keys may look like cards. */
    private static Kind kindOf(Layout layout, LockScreen lock, boolean hasApps, boolean hasKeyboard) {
        if (!hasKeyboard && AppSwitcher.fills(layout)) {
            return Kind.SWITCHER;
        }
        if (hasApps) {
            return Kind.HOME;
        }
        return lock.showsFace() || lock.hasKeypad() ? Kind.LOCK : Kind.APP;
    }
}
