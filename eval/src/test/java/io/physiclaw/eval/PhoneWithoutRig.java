package io.physiclaw.eval;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.google.common.collect.Iterables;
import io.physiclaw.simulator.RigFlaws;
import io.physiclaw.simulator.apps.Apps;
import io.physiclaw.simulator.browser.WebView;
import io.physiclaw.simulator.phone.Phone;
import io.physiclaw.simulator.phone.PhoneModel;
import io.physiclaw.simulator.phone.PhoneTruth.Listed;
import io.physiclaw.simulator.phone.Platform;
import io.physiclaw.simulator.phone.ShortcutRequests;
import io.physiclaw.simulator.world.Dice;
import io.physiclaw.simulator.world.Fraction;
import io.physiclaw.simulator.world.Micros;
import io.physiclaw.simulator.world.Painting;
import io.physiclaw.simulator.world.TouchPhase;
import java.net.URI;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The simulated phone with no rig: a finger plays the tools on a clock of its own, and the listing is the truth. */
final class PhoneWithoutRig implements AutoCloseable {
    private static final ObjectMapper JSON =
            new ObjectMapper().setPropertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE);
    private static final URI NEVER_CALLED = URI.create("http://bridge.invalid/");

    /** What a call left on the screen, and which of its rows the next call aimed at. */
    record ShownScreen(Painting painting, List<Listed> rows, List<Listed> targets) {}

    final PhoneModel model;
    final List<ShownScreen> screens = new ArrayList<>();

    private final Phone phone;
    private final CopyingPage page = new CopyingPage();
    private List<Listed> listed = List.of();
    private long now = Micros.now() + 3600 * Micros.SECOND;

    PhoneWithoutRig(Platform platform, long seed) {
        RigFlaws rig = RigFlaws.draw(seed, platform, 1500);
        model = rig.phone();
        phone = new Phone(model, rig.browser(), Apps.install(), new Dice(seed, "phone"));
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
    PhoneState prepare(EvalTask task) {
        task.messages().forEach(message -> phone.receive(message.app(), message.from(), message.text()));
        task.written().forEach(phone::write);
        if (task.locked()) {
            phone.lock();
        }
        pass(10_000);
        return state();
    }

    String solve(EvalTask task) {
        return task.solution().apply(new ScriptedTools(this::call));
    }

    @Override
    public void close() {
        phone.close();
    }

    private String call(String tool, Map<String, Object> arguments) {
        String text = String.valueOf(arguments.getOrDefault("text", arguments.get("name")));
        var said = new StringBuilder();
        if (arguments.get("element") instanceof Integer id) {
            Iterables.getLast(screens).targets().add(listed.get(id));
        }
        switch (tool) {
            case "unlock_phone" -> phone.goHome();
            case "open_app" -> {
                phone.goHome();
                phone.open(text);
                pass(1000);
            }
            case "scroll_to" -> {
                if (arguments.containsKey("within")) {
                    double y = centreOf(arguments.get("within")).y();
                    seek(text, new Fraction(0.7, y), new Fraction(0.4, y));
                } else {
                    seek(text, new Fraction(0.5, 0.5), new Fraction(0.5, 0.25));
                }
            }
            case "read_list" -> readList().forEach(line -> said.append("- \"%s\"\n".formatted(line)));
            case "notifications" -> swipe(new Fraction(0.2, 0.02), new Fraction(0.2, 0.5));
            case "drag" -> swipe(target(arguments), centreOf(arguments.get("to")), 700);
            case "pick" -> pick(target(arguments), String.valueOf(arguments.get("value")));
            case "tap" -> press(target(arguments), 90, 1000);
            case "double_tap" -> {
                press(target(arguments), 90, 100);
                press(target(arguments), 90, 1000);
            }
            case "swipe" ->
                swipe(target(arguments), new Fraction(target(arguments).x(), 0.4));
            case "screenshot" -> press(find("assistive touch").orElseThrow(), 90, 7000);
            case "type_text" -> {
                if (arguments.containsKey("replace")) {
                    press(target(arguments), 1300, 1000);
                    find("Select All").or(() -> find("Select all")).ifPresent(place -> press(place, 90, 1000));
                    tap("Cut");
                }
                paste(text, target(arguments));
            }
            default -> throw new IllegalArgumentException(tool);
        }
        listed = phone.truth().elements();
        screens.add(new ShownScreen(phone.painting(), listed, new ArrayList<>()));
        return said + IntStream.range(0, listed.size()).mapToObj(this::row).collect(Collectors.joining("\n"));
    }

    private String row(int id) {
        Listed row = listed.get(id);
        String box = row.bbox().stream()
                .map(edge -> String.format(Locale.ROOT, "%.3f", edge))
                .collect(Collectors.joining(","));
        return id + " [%s] \"%s\" [%s] 1.00".formatted(row.kind().name().toLowerCase(Locale.ROOT), row.text(), box);
    }

    private Fraction target(Map<String, Object> arguments) {
        return arguments.containsKey("bbox")
                ? centreOf(arguments.get("bbox"))
                : listed.get((Integer) arguments.getOrDefault("element", -1)).centre();
    }

    /** Of a box or a point. */
    private static Fraction centreOf(@Nullable Object place) {
        List<?> edges = (List<?>) Objects.requireNonNull(place);
        int last = edges.size() - 1;
        return new Fraction(
                ((Double) edges.get(0) + (Double) edges.get(last - 1)) / 2,
                ((Double) edges.get(1) + (Double) edges.get(last)) / 2);
    }

    private void paste(String text, Fraction field) {
        page.host.orElseThrow().copy(text);
        press(field, 1300, 1000);
        tap("Paste");
    }

    private void tap(String text) {
        press(find(text).orElseThrow(), 90, 1000);
    }

    private Set<String> readList() {
        Set<String> lines = new LinkedHashSet<>();
        while (lines.addAll(phone.truth().elements().stream().map(Listed::text).toList())) {
            swipe(new Fraction(0.5, 0.8), new Fraction(0.5, 0.3));
        }
        return lines;
    }

    /** It steps a wheel on by a row, or a slider along its track, until the value shows at the aim's level. */
    private void pick(Fraction aim, String value) {
        for (int step = 0; step < 100 && !shows(value, aim); step++) {
            Optional<Fraction> thumb =
                    placesOf("slider").filter(place -> place.y() > aim.y()).findFirst();
            if (thumb.isPresent()) {
                swipe(
                        thumb.get(),
                        new Fraction(
                                thumb.get().x() < 0.5 ? 0.9 : 0.1, thumb.get().y()));
                swipe(
                        placesOf("slider")
                                .filter(place -> place.y() > aim.y())
                                .findFirst()
                                .orElseThrow(),
                        new Fraction(
                                0.12 + 0.76 * shareOf(value) + 0.003 * (step % 2 == 0 ? step : -step),
                                thumb.get().y()));
            } else {
                press(new Fraction(aim.x(), aim.y() + 0.045), 90, 400);
            }
        }
    }

    private static double shareOf(String value) {
        return Double.parseDouble(value.replaceAll("\\D", "")) / (value.endsWith("%") ? 100 : 12);
    }

    private boolean shows(String value, Fraction aim) {
        return placesOf(value)
                .anyMatch(place -> Math.abs(place.y() - aim.y()) < 0.01
                        && (Math.abs(place.x() - aim.x()) < 0.05 || place.x() > 0.8));
    }

    /** It swipes once more where the text is near an edge, since what belongs to it may not show. */
    private void seek(String text, Fraction from, Fraction to) {
        pass(1000);
        for (int i = 0;
                i < 14
                        && find(text)
                                .filter(place -> place.y() < 0.8 && place.x() < 0.8)
                                .isEmpty();
                i++) {
            swipe(from, to);
        }
    }

    private Optional<Fraction> find(String text) {
        return placesOf(text).findFirst();
    }

    private Stream<Fraction> placesOf(String text) {
        return phone.truth().elements().stream()
                .filter(row -> row.text().equals(text))
                .map(Listed::centre);
    }

    private void press(Fraction place, int ms, int thenWaitMs) {
        phone.sense(TouchPhase.DOWN, place, now);
        pass(ms);
        phone.sense(TouchPhase.UP, place, now);
        pass(thenWaitMs);
    }

    private void swipe(Fraction from, Fraction to) {
        swipe(from, to, 0);
    }

    private void swipe(Fraction from, Fraction to, int holdMs) {
        phone.sense(TouchPhase.DOWN, from, now);
        pass(holdMs);
        for (double done : new double[] {0.15, 1}) {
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
