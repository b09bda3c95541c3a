package io.physiclaw.simulator.apps;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import io.physiclaw.simulator.ui.App;
import io.physiclaw.simulator.ui.Screen;
import java.awt.Color;
import java.util.LinkedHashMap;
import java.util.Map;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.material.Material;

/** A list that is much longer than the screen. Each row leads to a page with one switch. */
public final class SettingsApp implements App {
    /** @param switches by the title of their page */
    public record State(Map<String, Boolean> switches) {}

    private record Topic(String title, Ikon icon, String switchLabel, boolean onAtFirst) {}

    private static final ImmutableList<Color> TILES = ImmutableList.of(
            new Color(0xF09A37), new Color(0x3478F6), new Color(0x34A853), new Color(0xE5484D), new Color(0x7D7D85));
    private static final ImmutableList<Topic> TOPICS = ImmutableList.of(
            new Topic("Airplane Mode", Material.AIRPLANEMODE_ACTIVE, "Turn off all radios", false),
            new Topic("Wi-Fi", Material.WIFI, "Use Wi-Fi", true),
            new Topic("Bluetooth", Material.BLUETOOTH, "Use Bluetooth", true),
            new Topic("Mobile Data", Material.SIGNAL_CELLULAR_ALT, "Data roaming", false),
            new Topic("Hotspot", Material.WIFI_TETHERING, "Allow others to join", false),
            new Topic("VPN", Material.VPN_KEY, "Connect on demand", false),
            new Topic("Notifications", Material.NOTIFICATIONS, "Show previews", true),
            new Topic("Sounds", Material.VOLUME_UP, "Vibrate on ring", true),
            new Topic("Do Not Disturb", Material.DO_NOT_DISTURB_ON, "Silence calls", false),
            new Topic("Screen Time", Material.HOURGLASS_EMPTY, "Weekly report", true),
            new Topic("Display", Material.BRIGHTNESS_6, "Auto-brightness", true),
            new Topic("Wallpaper", Material.WALLPAPER, "Change daily", false),
            new Topic("Accessibility", Material.ACCESSIBILITY, "Spoken feedback", false),
            new Topic("Search", Material.SEARCH, "Show suggestions", true),
            new Topic("Passcode", Material.LOCK, "Lock immediately", true),
            new Topic("Emergency", Material.LOCAL_HOSPITAL, "Public alerts", true),
            new Topic("Battery", Material.BATTERY_FULL, "Low power mode", false),
            new Topic("Privacy", Material.SECURITY, "Share analytics", false),
            new Topic("Location", Material.LOCATION_ON, "Use location", true),
            new Topic("Wallet", Material.ACCOUNT_BALANCE_WALLET, "Contactless payments", false),
            new Topic("Accounts", Material.ACCOUNT_CIRCLE, "Sync automatically", true),
            new Topic("Mail", Material.EMAIL, "Load remote images", false),
            new Topic("Contacts", Material.CONTACTS, "Prefer nicknames", false),
            new Topic("Calendar", Material.EVENT, "Week numbers", false),
            new Topic("Maps", Material.MAP, "Avoid tolls", false),
            new Topic("Camera", Material.PHOTO_CAMERA, "Show grid", false),
            new Topic("Photos", Material.PHOTO, "Play videos", true),
            new Topic("Music", Material.MUSIC_NOTE, "Even out volume", false),
            new Topic("Keyboard", Material.KEYBOARD, "Auto-correction", true),
            new Topic("Language 语言", Material.LANGUAGE, "自动翻译", false),
            new Topic("Date and Time", Material.SCHEDULE, "Set automatically", true),
            new Topic("Storage", Material.STORAGE, "Remove unused apps", false),
            new Topic("Backup", Material.BACKUP, "Back up nightly", true),
            new Topic("Software Update", Material.SYSTEM_UPDATE, "Automatic updates", true));

    private final Map<String, Boolean> switches = new LinkedHashMap<>();

    SettingsApp() {
        TOPICS.forEach(topic -> switches.put(topic.title, topic.onAtFirst));
    }

    @Override
    public Launcher launcher() {
        return new Launcher("Settings", Material.SETTINGS, new Color(0x85858C));
    }

    @Override
    public Screen firstScreen() {
        return new Screen("settings", page -> {
            page.title("Settings");
            for (int i = 0; i < TOPICS.size(); i++) {
                Topic topic = TOPICS.get(i);
                page.row(topic.title)
                        .tile(topic.icon, TILES.get(i % TILES.size()))
                        .opening(details(topic));
            }
            page.row("Version").showing("1.0");
        });
    }

    @Override
    public State state() {
        return new State(ImmutableMap.copyOf(switches));
    }

    private Screen details(Topic topic) {
        return new Screen("settings/" + topic.title, page -> {
            boolean on = switches.getOrDefault(topic.title, false);
            page.titleWithBack(topic.title);
            page.row(topic.switchLabel).switching(on, () -> switches.put(topic.title, !on));
            page.row("Setting").showing(on == topic.onAtFirst ? "Default" : "Changed");
        });
    }
}
