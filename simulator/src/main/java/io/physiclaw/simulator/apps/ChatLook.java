package io.physiclaw.simulator.apps;

import io.physiclaw.simulator.ui.Box;
import io.physiclaw.simulator.ui.Page;
import io.physiclaw.simulator.ui.Style;
import io.physiclaw.simulator.ui.TextField;
import java.util.List;

/** How a chat app draws a thread. */
interface ChatLook {
    int MOST_COMPOSER_LINES = 5;

    void addHeader(Page page, String name);

    void addComposer(Page page, TextField composer, Runnable send, Runnable attach);

    /** Returns the bubble's box. */
    Box addWords(Page page, Bubble message);

    static double heightOf(TextField composer, double width) {
        return Math.min(composer.heightIn(width), MOST_COMPOSER_LINES * TextField.LINE);
    }

    static double widest(List<String> lines) {
        return lines.stream()
                .map(String::stripTrailing)
                .mapToDouble(Style.BODY::widthOf)
                .max()
                .orElseThrow();
    }
}
