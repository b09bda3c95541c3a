package io.physiclaw.simulator.phone;

import io.physiclaw.simulator.keyboard.Keyboard;
import io.physiclaw.simulator.world.Dice;
import io.physiclaw.simulator.world.Timers;
import java.awt.Color;

/** What the system shares among its apps and screens. */
record Facilities(
        PhoneModel model,
        Timers timers,
        Transitions transitions,
        Keyboard keyboard,
        Clipboard clipboard,
        Photos photos,
        Language language,
        Toast toast,
        Notifications notifications,
        Color wallpaper) {
    static Facilities of(PhoneModel model, Dice dice) {
        var wallpaper = Color.getHSBColor((float) dice.between(0.45, 0.85), 0.55f, 0.42f);
        var timers = new Timers();
        var language = new Language();
        return new Facilities(
                model,
                timers,
                new Transitions(model.screen(), timers),
                new Keyboard(model.ios(), model.screen(), model.navigationBar(), timers),
                new Clipboard(model.ios(), dice.flip(), language),
                new Photos(),
                language,
                new Toast(model, timers),
                new Notifications(),
                wallpaper);
    }
}
