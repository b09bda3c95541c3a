package io.physiclaw.system;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.simulator.phone.Platform;
import io.physiclaw.testkit.Box;
import io.physiclaw.testkit.Result;
import io.physiclaw.testkit.World.Touch;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class IosCheck extends ProfileSuite {
    private static final long SLOWEST_SAVE_MS = 5400;

    IosCheck() {
        super(Platform.IOS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"popup", "screen-locked"})
    void whatCameUpAfterTheViewIsNotTouched(String fault) throws Exception {
        Box clock = agent.call("peek").boxOf("Clock");
        int touches = world.truth().touches().size();

        Result result = during(fault, () -> agent.call("tap", clock));

        assertThat(result.text()).contains("changed");
        assertThat(world.truth().touches()).hasSize(touches);
    }

    @Test
    void aTapThatAToastRefusedIsNeitherRepeatedNorTakenForDone() throws Exception {
        int touches = world.truth().touches().size();

        Result result = during("toast", () -> agent.call("tap", Map.of("text", "Clock")));

        assertThat(world.truth().touches()).hasSize(touches + 1);
        assertThat(world.truth().screen()).isEqualTo("home");
        assertThat(result.text()).containsAnyOf("refused in a message", "Try again later");
    }

    @RepeatedTest(3)
    void aScreenshotOfAWhitePageIsFetchedOnlyOnceItsThumbnailHasSurelyLeft() throws Exception {
        openThePhonePage();
        int first = world.truth().touches().size();

        Result screenshot = agent.call("screenshot").orFail();

        List<Touch> touches = world.truth().touches();
        assertThat(touches.get(first + 1).atMs() - touches.get(first).atMs()).isGreaterThan(SLOWEST_SAVE_MS);
        assertThat(screenshot.text()).doesNotContain("camera's view");
    }

    @Test
    void theOldPlaceOfAMovedButtonIsNotPressed() throws Exception {
        int touches = world.truth().touches().size();

        Result result = during("assistive-touch-moved", () -> {
            agent.call("peek");
            return agent.call("send_to_clipboard", Map.of("text", "moved"));
        });

        assertThat(result.text()).contains("drag the button back");
        assertThat(world.truth().touches()).hasSize(touches);
    }
}
