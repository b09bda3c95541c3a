package io.physiclaw.simulator.phone;

import io.physiclaw.simulator.ui.App;
import io.physiclaw.simulator.ui.Notice;
import io.physiclaw.simulator.ui.Photo;
import io.physiclaw.simulator.ui.Press;
import io.physiclaw.simulator.world.Dice;
import io.physiclaw.simulator.world.Micros;
import java.awt.Color;
import java.net.HttpURLConnection;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.kordamp.ikonli.material.Material;

/** What AssistiveTouch runs: a tap takes a screenshot, a double tap uploads one, a long press fetches the clipboard. */
final class Shortcuts {
    private static final App.Launcher APP = new App.Launcher("Shortcuts", Material.LAYERS, new Color(0x5B4BD6));
    private static final long LATE_BY = 30 * Micros.SECOND;
    private static final long BANNER_FOR = 2 * Micros.SECOND;

    /** @param screen the one in the picture */
    record Upload(String screen, int status) {}

    /** @param fetches the status of each call for the clipboard */
    record State(List<Double> button, int screenshots, List<Upload> uploads, List<Integer> fetches) {}

    /** What the Shortcuts need of the phone that runs them. */
    interface Host {
        boolean locked();

        void announce(Notice notice, long duration);

        /** From any thread. */
        void change(Runnable action);
    }

    final AssistiveTouch button;
    private final Screenshots screenshots;
    private final Facilities system;
    private final ShortcutRequests requests;
    private final Host host;
    private final Dice dice;
    private final Set<ShortcutFault> faults;
    private final List<Runnable> heldUp = new ArrayList<>();
    private final List<Upload> uploads = new ArrayList<>();
    private final List<Integer> fetches = new ArrayList<>();

    Shortcuts(
            Facilities system,
            Screenshots screenshots,
            ShortcutRequests requests,
            Host host,
            Set<ShortcutFault> faults,
            Dice dice) {
        this.system = system;
        this.screenshots = screenshots;
        this.requests = requests;
        this.host = host;
        this.faults = faults;
        this.dice = dice;
        button = new AssistiveTouch(system.model(), system.timers(), dice, this::run);
    }

    void faultChanged(ShortcutFault fault) {
        if (fault == ShortcutFault.ASSISTIVE_TOUCH_MOVED) {
            button.setMoved(faults.contains(fault));
        } else if (!faults.contains(ShortcutFault.SHORTCUT_LATE)) {
            List.copyOf(heldUp).forEach(this::letGo);
        }
    }

    State state() {
        return new State(
                system.model().edgesOf(button.box()), screenshots.taken(), List.copyOf(uploads), List.copyOf(fetches));
    }

    void close() {
        requests.close();
    }

    private void run(Press press) {
        if (press == Press.TAP) {
            screenshots.take();
        } else if (!host.locked() && !faults.contains(ShortcutFault.SHORTCUT_SILENT)) {
            long startUp = (long) (dice.between(0.4, 1.2) * Micros.SECOND);
            system.timers().after(startUp, press == Press.DOUBLE_TAP ? this::upload : this::fetch);
        }
    }

    private void upload() {
        Photo shot = faults.contains(ShortcutFault.SCREENSHOT_STALE)
                ? system.photos().previous()
                : system.photos().latest();
        send(() -> requests.upload(
                shot.painting(),
                system.model(),
                answer -> host.change(() -> {
                    uploads.add(new Upload(shot.screen(), answer.status()));
                    finish("Upload Screenshot", answer);
                })));
    }

    private void fetch() {
        send(() -> requests.fetchClipboard(answer -> host.change(() -> {
            fetches.add(answer.status());
            if (answer.status() == HttpURLConnection.HTTP_OK) {
                system.clipboard().set(answer.body(), APP.caption());
            }
            finish("Fetch Clipboard", answer);
        })));
    }

    private void send(Runnable request) {
        if (faults.contains(ShortcutFault.SHORTCUT_LATE)) {
            heldUp.add(request);
            system.timers().after(LATE_BY, () -> letGo(request));
        } else {
            request.run();
        }
    }

    private void letGo(Runnable request) {
        if (heldUp.remove(request)) {
            request.run();
        }
    }

    /** A Shortcut takes any answer for success, whatever its status. */
    private void finish(String title, ShortcutRequests.Answer answer) {
        host.announce(
                new Notice(APP, title, answer.status() == 0 ? "Could not connect to the server." : "Done"), BANNER_FOR);
    }
}
