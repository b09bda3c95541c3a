package io.physiclaw.cli.demo;

import io.physiclaw.cli.terminal.Choices;
import io.physiclaw.proto.orchestrator.Navigation;
import java.util.List;
import java.util.Locale;

/** The phones that the simulator can play. */
public enum SimulatedPhone {
    IOS(Navigation.IOS_GESTURES),
    ANDROID(Navigation.ANDROID_GESTURES),
    ANDROID_BUTTONS(Navigation.ANDROID_BUTTONS_BACK_LEFT),
    ANDROID_BUTTONS_REVERSED(Navigation.ANDROID_BUTTONS_BACK_RIGHT);

    final Navigation navigation;

    SimulatedPhone(Navigation navigation) {
        this.navigation = navigation;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public static final class Converter extends Choices<SimulatedPhone> {
        public Converter() {
            super(List.of(values()));
        }
    }
}
