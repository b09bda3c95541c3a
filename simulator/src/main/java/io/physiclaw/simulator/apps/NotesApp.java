package io.physiclaw.simulator.apps;

import io.physiclaw.simulator.ui.App;
import io.physiclaw.simulator.ui.Box;
import io.physiclaw.simulator.ui.Place;
import io.physiclaw.simulator.ui.Press;
import io.physiclaw.simulator.ui.Screen;
import io.physiclaw.simulator.ui.Style;
import io.physiclaw.simulator.ui.TextField;
import java.awt.Color;
import org.kordamp.ikonli.material.Material;

/** One note, of as many lines as it takes. It lives on the second home page. */
public final class NotesApp implements App {
    public record State(String text) {}

    private static final double MARGIN = 18;

    private final TextField note = new TextField("Start writing");

    @Override
    public Launcher launcher() {
        return new Launcher("Notes", Material.DESCRIPTION, new Color(0xE8B10E));
    }

    @Override
    public Place place() {
        return new Place.OnPage(1);
    }

    @Override
    public Screen firstScreen() {
        return new Screen("notes", page -> {
            Box corner = page.title("Notes").inset(MARGIN, 0);
            if (page.navigator().hasFocus(note)) {
                page.fixed().text("Done", corner, Style.BODY.in(Style.ACCENT).flushRight());
                page.fixed().on(Press.TAP, corner, () -> page.navigator().focus(null));
            }
            page.followEnd();
            Box sheet = page.strip(note.heightIn(page.window().width() - 2 * MARGIN) + 2 * MARGIN);
            note.layOut(page, page.body(), sheet.inset(MARGIN, MARGIN), page.window());
        });
    }

    @Override
    public State state() {
        return new State(note.text());
    }

    @Override
    public void write(String text) {
        note.insert(text);
    }

    @Override
    public void forget() {
        note.clear();
    }
}
