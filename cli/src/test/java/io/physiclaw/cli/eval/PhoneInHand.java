package io.physiclaw.cli.eval;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import io.physiclaw.simulator.RigFlaws;
import io.physiclaw.simulator.apps.Apps;
import io.physiclaw.simulator.browser.WebView;
import io.physiclaw.simulator.phone.Phone;
import io.physiclaw.simulator.phone.PhoneTruth.Listed;
import io.physiclaw.simulator.phone.Platform;
import io.physiclaw.simulator.phone.ShortcutRequests;
import io.physiclaw.simulator.world.Dice;
import io.physiclaw.simulator.world.Fraction;
import io.physiclaw.simulator.world.Micros;
import io.physiclaw.simulator.world.Painting;
import io.physiclaw.simulator.world.TouchPhase;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The simulated phone with no rig: a finger plays the tools on a clock of its own, and the listing is the truth. */
final class PhoneInHand implements AutoCloseable {
    private static final ObjectMapper JSON =
            new ObjectMapper().setPropertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE);
    private static final URI NEVER_CALLED = URI.create("http://bridge.invalid/");

    private final Phone phone;
    private final CopyingPage page = new CopyingPage();
    private List<Listed> listed = List.of();
    private long now = Micros.now() + 3600 * Micros.SECOND;

    PhoneInHand(Platform platform, long seed) {
        RigFlaws rig = RigFlaws.draw(seed, platform, 1500);
        phone = new Phone(rig.phone(), rig.browser(), Apps.install(), new Dice(seed, "phone"));
        pass(0);
        phone.setPastePrompt(false);
        phone.loadPage(NEVER_CALLED, page);
        if (platform == Platform.IOS) {
            phone.installShortcuts(new ShortcutRequests(NEVER_CALLED, NEVER_CALLED));
        }
    }

    PhoneState state() {
        return new PhoneState(JSON.valueToTree(phone.truth().apps()));
    }

    /** Returns the state in which the task is given. */
    PhoneState prepare(Chore chore) {
        chore.messages().forEach(message -> phone.receive(message.from(), message.text()));
        if (chore.locked()) {
            phone.lock();
        }
        pass(10_000);
        return state();
    }

    String solve(Chore chore) {
        return chore.solution().apply(new Script(this::call));
    }

    @Override
    public void close() {
        phone.close();
    }

    private String call(String tool, Map<String, Object> arguments) {
        String text = String.valueOf(arguments.getOrDefault("text", arguments.get("name")));
        switch (tool) {
            case "unlock_phone" -> phone.goHome();
            case "open_app" -> {
                phone.goHome();
                seek(text, new Fraction(0.85, 0.7), new Fraction(0.15, 0.7));
                press(find(text).orElseThrow(), 90, 1000);
            }
            case "scroll_to" -> seek(text, new Fraction(0.5, 0.7), new Fraction(0.5, 0.3));
            case "tap" -> press(target(arguments), 90, 1000);
            case "double_tap" -> {
                press(target(arguments), 90, 100);
                press(target(arguments), 90, 1000);
            }
            case "swipe" ->
                swipe(target(arguments), new Fraction(target(arguments).x(), 0.4));
            case "screenshot" -> press(find("assistive touch").orElseThrow(), 90, 7000);
            case "type_text" -> {
                page.host.orElseThrow().copy(text);
                press(target(arguments), 1300, 1000);
                press(find("Paste").orElseThrow(), 90, 1000);
            }
            default -> throw new IllegalArgumentException(tool);
        }
        listed = phone.truth().elements();
        return IntStream.range(0, listed.size()).mapToObj(this::row).collect(Collectors.joining("\n"));
    }

    private String row(int id) {
        Listed row = listed.get(id);
        String box = row.bbox().stream()
                .map(edge -> String.format(Locale.ROOT, "%.3f", edge))
                .collect(Collectors.joining(","));
        return id + " [%s] \"%s\" [%s] 1.00".formatted(row.kind().name().toLowerCase(Locale.ROOT), row.text(), box);
    }

    private Fraction target(Map<String, Object> arguments) {
        if (arguments.get("bbox") instanceof List<?> box) {
            return new Fraction(
                    ((Double) box.get(0) + (Double) box.get(2)) / 2, ((Double) box.get(1) + (Double) box.get(3)) / 2);
        }
        return listed.get((Integer) arguments.getOrDefault("element", -1)).centre();
    }

    /** It swipes once more where the text is too low for the line under it to show. */
    private void seek(String text, Fraction from, Fraction to) {
        pass(1000);
        for (int i = 0; i < 8 && find(text).filter(place -> place.y() < 0.8).isEmpty(); i++) {
            swipe(from, to);
        }
    }

    private Optional<Fraction> find(String text) {
        return phone.truth().elements().stream()
                .filter(row -> row.text().equals(text))
                .map(Listed::centre)
                .findFirst();
    }

    private void press(Fraction place, int ms, int thenWaitMs) {
        phone.sense(TouchPhase.DOWN, place, now);
        pass(ms);
        phone.sense(TouchPhase.UP, place, now);
        pass(thenWaitMs);
    }

    private void swipe(Fraction from, Fraction to) {
        phone.sense(TouchPhase.DOWN, from, now);
        for (double done : new double[] {0.1, 1}) {
            pass(100);
            var place = new Fraction(from.x() + done * (to.x() - from.x()), from.y() + done * (to.y() - from.y()));
            phone.sense(TouchPhase.MOVE, place, now);
        }
        pass(200);
        phone.sense(TouchPhase.UP, to, now);
        pass(1000);
    }

    private void pass(int ms) {
        now += ms * Micros.MILLISECOND;
        phone.advanceTo(now);
    }

    /** A page in the browser is the one way to the clipboard that needs no server. */
    private static final class CopyingPage implements WebView {
        Optional<Host> host = Optional.empty();

        @Override
        public void attach(Host attached) {
            host = Optional.of(attached);
        }

        @Override
        public void open(URI url, Device device, Consumer<Painting> onChange) {}

        @Override
        public void touch(TouchPhase phase, double x, double y) {}

        @Override
        public void close() {}
    }
}
