package io.physiclaw.simulator.apps;

import io.physiclaw.simulator.ui.App;
import io.physiclaw.simulator.ui.Place;
import java.util.List;
import org.kordamp.ikonli.material.Material;

/** What is installed, besides the browser. */
public final class Apps {
    static final Place UTILITIES = new Place.InFolder("Utilities", 0);
    private static final Place TRAVEL = new Place.InFolder("Travel", 1);

    private Apps() {}

    public static List<App> install() {
        return List.of(
                new ClockApp(),
                new SettingsApp(),
                MessagesApp.plain(),
                new ShopApp(),
                new NotesApp(),
                new RidesApp(),
                new FeedApp(),
                new PlainApp("Phone", Material.PHONE, 0x34C759, Place.DOCK),
                MessagesApp.withIcons(),
                new PlainApp("Camera", Material.PHOTO_CAMERA, 0x55555B, Place.DOCK),
                new MusicApp(),
                new ContactsApp(),
                new ParkingApp(),
                new PlainApp("Mail", Material.EMAIL, 0x1A8CFF, new Place.OnPage(2)),
                new PlainApp("Calculator", Material.DIALPAD, 0xF09A37, UTILITIES),
                new PlainApp("Compass", Material.NEAR_ME, 0x1C1C1E, UTILITIES),
                new PlainApp("Voice Memos", Material.MIC, 0xD93A34, UTILITIES),
                new PlainApp("Public Transport", Material.DIRECTIONS_BUS, 0x00838F, new Place.OnPage(0)),
                new PlainApp("Neighbourhood Watch", Material.VISIBILITY, 0x5C6BC0, new Place.OnPage(1)),
                new PlainApp("Neighbourhood Market", Material.STORE, 0x7CB342, new Place.OnPage(1)),
                new PlainApp("Maps", Material.MAP, 0x43A047, TRAVEL),
                new PlainApp("Translate", Material.TRANSLATE, 0x3367D6, TRAVEL),
                new PlainApp("Flights", Material.FLIGHT, 0x0288D1, TRAVEL),
                new PlainApp("Weather", Material.WB_SUNNY, 0x29A3F0, Place.NOWHERE));
    }
}
