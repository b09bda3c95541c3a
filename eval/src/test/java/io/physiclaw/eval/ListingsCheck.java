package io.physiclaw.eval;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.physiclaw.simulator.phone.PhoneModel;
import io.physiclaw.simulator.phone.PhoneTruth.Listed;
import io.physiclaw.simulator.phone.Platform;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Has the built product read each screen that the eval's solutions meet. The pictures stay in target/eval-screens. */
class ListingsCheck {
    private static final int SEED = 3;
    private static final double PIXELS_PER_POINT = 1.75;
    private static final double MOST_LISTED_SHARE = 0.8;

    /** A row's id, kind, box and confidence. */
    private static final int CHARACTERS_BESIDE_LABEL = 44;

    @TempDir
    Path home;

    @Test
    void listingsLeaveMuchOutAndLoseNoTargetAndOnlyPaymentsAreHeld() throws Exception {
        Map<String, List<Listed>> targets = picturesWithTargets();
        List<String> lost = new ArrayList<>();
        Set<String> held = new HashSet<>();
        double read = 0;
        double listed = 0;

        List<JsonNode> readings = see(targets.keySet());
        for (JsonNode reading : readings) {
            read += length(reading.path("elements"));
            listed += length(reading.path("listed"));
            String picture = reading.path("image").asText();
            targets.get(picture).stream()
                    .filter(target -> reading.path("listed").valueStream().noneMatch(row -> isAt(target, row)))
                    .forEach(target -> lost.add(picture + ": " + target.text()));
            targets.get(picture).stream()
                    .filter(target -> reading.at("/screen/pays").valueStream().anyMatch(hold -> isAt(target, hold)))
                    .forEach(target -> held.add(target.text()));
        }

        System.out.printf(
                "%d screens, %d targets, %.0f characters listed of %.0f read%n",
                readings.size(), targets.values().stream().mapToInt(List::size).sum(), listed, read);
        assertThat(readings).hasSameSizeAs(targets.keySet());
        assertThat(lost).isEmpty();
        assertThat(held).containsExactlyInAnyOrder("Place order", "立即支付", "Book now");
        assertThat(listed / read).isLessThan(MOST_LISTED_SHARE);
    }

    private static Map<String, List<Listed>> picturesWithTargets() throws IOException {
        Path folder = Files.createDirectories(Path.of("target/eval-screens").toAbsolutePath());
        Map<String, List<Listed>> targets = new LinkedHashMap<>();
        for (Platform platform : List.of(Platform.IOS, Platform.ANDROID)) {
            Set<List<?>> met = new HashSet<>();
            for (String taskName : EvalTasks.NAMES) {
                try (var phone = new PhoneWithoutRig(platform, SEED)) {
                    EvalTask task = EvalTasks.draw(taskName, SEED, phone.state());
                    phone.prepare(task);
                    phone.solve(task);
                    for (PhoneWithoutRig.ShownScreen screen : phone.screens) {
                        if (met.add(List.of(screen.rows(), screen.targets()))) {
                            Path file = folder.resolve("%s-%s-%d.png".formatted(platform, taskName, met.size()));
                            ImageIO.write(picture(screen, phone.model), "png", file.toFile());
                            targets.put(file.toString(), screen.targets());
                        }
                    }
                }
            }
        }
        return targets;
    }

    private static BufferedImage picture(PhoneWithoutRig.ShownScreen screen, PhoneModel model) {
        var image = new BufferedImage(
                (int) (model.width() * PIXELS_PER_POINT),
                (int) (model.height() * PIXELS_PER_POINT),
                BufferedImage.TYPE_3BYTE_BGR);
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.scale(PIXELS_PER_POINT, PIXELS_PER_POINT);
        screen.painting().paint(graphics);
        graphics.dispose();
        return image;
    }

    private List<JsonNode> see(Set<String> pictures) throws IOException, InterruptedException {
        var command = new ProcessBuilder("../physiclaw", "see", "--json")
                .redirectError(home.resolve("errors").toFile());
        command.command().addAll(pictures);
        command.environment().put("PHYSICLAW_HOME", home.toString());
        command.environment().put("PHYSICLAW_VISION_MODELS_DIR", System.getProperty("test.models"));
        Process see = command.start();
        String lines = new String(see.getInputStream().readAllBytes(), UTF_8);
        assertThat(see.waitFor()).as(Files.readString(home.resolve("errors"))).isZero();
        return new ObjectMapper()
                .readerFor(JsonNode.class)
                .<JsonNode>readValues(lines)
                .readAll();
    }

    private static int length(JsonNode rows) {
        return rows.valueStream()
                .mapToInt(row ->
                        CHARACTERS_BESIDE_LABEL + row.path("label").asText().length())
                .sum();
    }

    private static boolean isAt(Listed target, JsonNode row) {
        JsonNode box = row.path("bbox");
        return target.centre().x() >= box.get(0).asDouble()
                && target.centre().y() >= box.get(1).asDouble()
                && target.centre().x() <= box.get(2).asDouble()
                && target.centre().y() <= box.get(3).asDouble();
    }
}
