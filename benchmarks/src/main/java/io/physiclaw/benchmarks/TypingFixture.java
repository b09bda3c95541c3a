package io.physiclaw.benchmarks;

import io.physiclaw.testkit.Agent;
import io.physiclaw.testkit.ChromiumPhone;
import io.physiclaw.testkit.Station;
import java.io.IOException;
import java.util.Locale;
import java.util.Map;

/** A phone with one keyboard and an empty field that says "Start writing", and the truth of what the field holds. */
record TypingFixture(Station station, ChromiumPhone browser, Keyboard keyboard) {
    enum Keyboard {
        IOS(1, false),
        GBOARD(2, false),
        NUMBER_ROW(4, false),
        SIMPLE_KEYBOARD(1, true),
        KIOSKBOARD(2, true);

        final int seed;
        final boolean web;

        Keyboard(int seed, boolean web) {
            this.seed = seed;
            this.web = web;
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    void open(Agent agent) {
        if (keyboard.web) {
            browser.open(station.simulator(), "keyboards/%s.html".formatted(keyboard));
        } else {
            station.simulator().hands().chooseKeyboard(keyboard.toString());
            agent.call("open_app", Map.of("name", "Notes")).orFail();
        }
        agent.call("tap", Map.of("text", "Start writing")).orFail();
    }

    String text() throws IOException, InterruptedException {
        return keyboard.web
                ? browser.evaluate("document.querySelector('textarea').value").asText()
                : station.world().truth().apps().at("/notes/text").asText();
    }

    void clear() {
        if (keyboard.web) {
            browser.evaluate("clearText()");
        } else {
            station.simulator().hands().clearText();
        }
    }
}
