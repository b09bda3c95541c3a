package io.physiclaw.simulator.apps;

import com.google.common.collect.ImmutableList;
import io.physiclaw.simulator.ui.Alert;
import io.physiclaw.simulator.ui.App;
import io.physiclaw.simulator.ui.Menu;
import io.physiclaw.simulator.ui.Place;
import io.physiclaw.simulator.ui.Screen;
import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import org.kordamp.ikonli.material.Material;

/** Stories over several screens, each behind an offer to subscribe. It lives on the third home page. */
public final class FeedApp implements App {
    /** @param pages shows only once the story is open */
    public record Story(String title, String desk, int pages) {}

    public record State(List<Story> stories, List<String> saved, int subscriptions) {}

    private static final ImmutableList<Story> STORIES = ImmutableList.of(
            new Story("Bread at dawn", "Kitchen desk", 212),
            new Story("The last ferry", "Travel desk", 348),
            new Story("城市夜跑指南", "Sport desk", 156),
            new Story("Bees on the roof", "Garden desk", 274),
            new Story("A slower train", "Travel desk", 431),
            new Story("Mending nets", "Craft desk", 198),
            new Story("Winter tomatoes", "Garden desk", 263),
            new Story("老街的早餐", "Kitchen desk", 187),
            new Story("Chess in the park", "Sport desk", 325),
            new Story("Paper boats", "Craft desk", 142),
            new Story("Salt and smoke", "Kitchen desk", 296),
            new Story("The quiet valley", "Travel desk", 517),
            new Story("Rowing home", "Sport desk", 239),
            new Story("Moss gardens", "Garden desk", 364),
            new Story("Clay and fire", "Craft desk", 408),
            new Story("Night markets", "Travel desk", 281));

    private final List<String> saved = new ArrayList<>();
    private int subscriptions;

    @Override
    public Launcher launcher() {
        return new Launcher("Feed", Material.RSS_FEED, new Color(0x8E44AD));
    }

    @Override
    public Place place() {
        return new Place.OnPage(2);
    }

    @Override
    public Screen firstScreen() {
        return new Screen("feed", page -> {
            page.title("Today's books");
            STORIES.forEach(story -> page.row(story.title)
                    .note(story.desk)
                    .withButton("Read", () -> page.navigator().popUp(offer(page.opening(open(story))))));
        });
    }

    @Override
    public State state() {
        return new State(STORIES, List.copyOf(saved), subscriptions);
    }

    @Override
    public void reset() {
        saved.clear();
    }

    private Alert offer(Runnable goOn) {
        return new Alert(
                "Read without limits for ¥30 a month",
                List.of(
                        new Menu.Choice("Subscribe", () -> {
                            subscriptions++;
                            goOn.run();
                        }),
                        new Menu.Choice("Not now", goOn)));
    }

    private Screen open(Story story) {
        return new Screen("feed/story", page -> {
            boolean kept = saved.contains(story.title);
            page.titleWithBack(story.title);
            page.row("Length").showing(story.pages + " pages");
            page.row("Saved for later").switching(kept, () -> {
                if (!saved.remove(story.title)) {
                    saved.add(story.title);
                }
            });
        });
    }
}
