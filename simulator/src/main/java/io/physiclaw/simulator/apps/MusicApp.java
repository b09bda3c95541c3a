package io.physiclaw.simulator.apps;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Maps;
import io.physiclaw.simulator.ui.App;
import io.physiclaw.simulator.ui.Carousel;
import io.physiclaw.simulator.ui.Place;
import io.physiclaw.simulator.ui.Screen;
import io.physiclaw.simulator.ui.Slider;
import io.physiclaw.simulator.ui.SortableList;
import io.physiclaw.simulator.ui.Style;
import java.awt.Color;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.material.Material;

/** Two carousels of albums, two sliders, and a queue that can be put in order. */
public final class MusicApp implements App {
    public record Album(String title, String shelf, int year) {}

    public record State(List<Album> albums, String playing, int volume, int crossfade, List<String> queue) {}

    private static final ImmutableList<String> SHELVES = ImmutableList.of("Recently played", "Made for you");
    private static final ImmutableList<String> TITLES = ImmutableList.copyOf(Splitter.on(", ")
            .split("Low Tide, Paper Moon, Night Bus, Open Road, Glass House, Slow River, First Snow, Red Kite,"
                    + " Blue Hour, Old Friends, Salt Air, Tin Roof, Long Grass, Far Hills, Warm Rain, Last Train"));
    private static final ImmutableList<String> SONGS =
            ImmutableList.of("Morning Bell", "Copper Sky", "Driftwood", "Lanterns", "North Wind", "Quiet Street");
    private static final ImmutableList<Ikon> COVERS = ImmutableList.of(
            Material.ALBUM, Material.AUDIOTRACK, Material.HEADSET, Material.GRAPHIC_EQ, Material.RADIO);
    private static final ImmutableList<Album> ALBUMS = IntStream.range(0, TITLES.size())
            .mapToObj(i -> new Album(TITLES.get(i), SHELVES.get(2 * i / TITLES.size()), 1984 + i * 7 % 37))
            .collect(ImmutableList.toImmutableList());

    private final Slider volume = new Slider("Volume", 40, 100, "%");
    private final Slider crossfade = new Slider("Crossfade", 0, 12, " s");
    private final SortableList queue = new SortableList(SONGS);
    private String playing = "";

    @Override
    public Launcher launcher() {
        return new Launcher("Music", Material.MUSIC_NOTE, new Color(0xFA2D48));
    }

    @Override
    public Place place() {
        return Place.DOCK;
    }

    @Override
    public Screen firstScreen() {
        Map<String, Carousel> carousels = Maps.toMap(SHELVES, shelf -> new Carousel());
        return new Screen("music", page -> {
            page.title("Music");
            if (!playing.isEmpty()) {
                page.fixed().text("Playing " + playing, page.footer(28), Style.BODY);
            }
            page.row("Sound").opening(sound());
            page.row("Up next").opening(upNext());
            carousels.forEach((shelf, carousel) -> {
                page.body().text(shelf, page.strip(52).inset(16, 0), Style.BODY.sized(21));
                carousel.layOut(
                        page,
                        ALBUMS.stream()
                                .filter(album -> album.shelf.equals(shelf))
                                .map(this::card)
                                .toList());
            });
        });
    }

    @Override
    public State state() {
        return new State(ALBUMS, playing, volume.value(), crossfade.value(), queue.rows());
    }

    @Override
    public void reset() {
        playing = "";
    }

    private Carousel.Card card(Album album) {
        int index = ALBUMS.indexOf(album);
        return new Carousel.Card(
                album.title,
                String.valueOf(album.year),
                COVERS.get(index % COVERS.size()),
                Color.getHSBColor(index * 0.38f, 0.6f, 0.7f),
                () -> playing = album.title);
    }

    private Screen sound() {
        return new Screen("music/sound", page -> {
            page.titleWithBack("Sound");
            page.strip(16);
            volume.layOut(page);
            page.strip(16);
            crossfade.layOut(page);
        });
    }

    private Screen upNext() {
        return new Screen("music/queue", page -> {
            page.titleWithBack("Up next");
            queue.layOut(page);
        });
    }
}
