package io.physiclaw.system;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.common.Problem;
import io.physiclaw.simulator.phone.Platform;
import io.physiclaw.testkit.Agent;
import io.physiclaw.testkit.Result;
import io.physiclaw.testkit.Station;
import io.physiclaw.testkit.World;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Typing on a phone that cannot paste. The {@code typing} benchmark covers the other keyboards. */
@Tag("slow")
class TypingCheck {
    private static Station station;
    private static World world;
    private static Agent agent;

    @BeforeAll
    static void start() throws Exception {
        station = Station.calibrated(Station.rigOf(1, Platform.IOS));
        world = station.world();
        agent = station.installation().connect();
        agent.call("open_app", Map.of("name", "Notes")).orFail();
        agent.call("tap", Map.of("text", "Start writing")).orFail();
    }

    @AfterAll
    static void stop() throws Exception {
        agent.close();
        station.close();
    }

    @BeforeEach
    void emptyTheNote() {
        station.simulator().hands().chooseKeyboard("ios");
        station.simulator().hands().clearText();
        agent.call("peek");
    }

    @AfterEach
    void theRigCameToNoHarm() throws Exception {
        Taps.assertNoHarm(world);
    }

    @Test
    void typesCaseDigitsAndSignsAgainstTheKeyboardsHabits() throws Exception {
        Result result = agent.call("type_text", Map.of("text", "a $4 Bag"));

        assertThat(note()).as(result.text()).isEqualTo("a $4 Bag");
        // The reader may lose the narrow space before the sign, and must then be unsure.
        assertThat(result.text()).containsPattern("^Typed 8 characters \\| field: (matches|unsure)");
    }

    @Test
    void enterFollowsATextThatWasReadBack() throws Exception {
        Result result = agent.call("type_text", Map.of("text", "New bag", "enter", true));

        assertThat(note()).as(result.text()).isEqualTo("New bag\n");
        assertThat(result.text()).startsWith("Typed 7 characters | field: matches");
    }

    @Test
    void anAutocorrectionIsReportedAndNotSent() throws Exception {
        Result result = agent.call("type_text", Map.of("text", "On teh way", "enter", true));

        assertThat(note()).as(result.text()).isEqualTo("On the way");
        assertThat(result.text().lines().findFirst().orElseThrow())
                .contains("field: differs", "Enter was not tapped")
                .doesNotContain("the way");
    }

    @Test
    void whatCannotBeDoneIsRefusedBeforeAnyTouch() throws Exception {
        int touches = world.truth().touches().size();

        for (String text : List.of("黄焖鸡米饭", "two\nlines", "two  spaces")) {
            assertThat(agent.call("type_text", Map.of("text", text)).text())
                    .contains("cannot be typed", "setup bridge", "Nothing was touched");
        }
        station.simulator().hands().chooseKeyboard("pinyin");
        agent.call("wait_for", Map.of("seconds", 1)).orFail();
        assertThat(agent.call("type_text", Map.of("text", "hi")).text()).contains("pinyin", "Nothing was touched");
        assertThat(world.truth().touches()).hasSize(touches);
    }

    @Test
    void stopsWithinAKeyOnceTheKeyboardIsCovered() throws Exception {
        var blank = new BufferedImage(10, 20, BufferedImage.TYPE_INT_RGB);
        Path cover = station.installation().home().resolve("cover.png");
        ImageIO.write(blank, "png", cover.toFile());
        int touches = world.truth().touches().size();

        var typing = CompletableFuture.supplyAsync(() -> agent.call("type_text", Map.of("text", "Asdfghjklkjhgfd")));
        while (note().length() < 3 && !typing.isDone()) {
            Thread.sleep(50);
        }
        world.show(cover);
        Result result = typing.join();
        station.simulator().stopShowing();

        assertThat(result.failed()).isTrue();
        assertThat(result.text()).contains("of 15 characters", "has gone");
        // One key may land before the camera shows the cover, and one after.
        assertThat(world.truth().touches().size() - touches - note().length()).isBetween(0, 2);
        assertThat(result.failure()).contains(Problem.Kind.SCREEN_CHANGED);
    }

    private static String note() throws Exception {
        return world.truth().apps().at("/notes/text").asText();
    }
}
