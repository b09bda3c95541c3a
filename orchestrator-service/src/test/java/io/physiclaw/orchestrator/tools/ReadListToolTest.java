package io.physiclaw.orchestrator.tools;

import static io.physiclaw.orchestrator.phone.Views.at;
import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.orchestrator.fake.FakeList;
import io.physiclaw.orchestrator.fake.RigTestBase;
import io.physiclaw.orchestrator.fake.Scenes;
import io.physiclaw.proto.vision.View;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReadListToolTest extends RigTestBase {
    @ParameterizedTest
    @CsvSource({"down, 0, 1", "down, 1.3, 1", "up, 0.4, 1", "down, 0, 1.8"})
    void aListIsReadWholeFromWhereverItStands(String towards, double offset, double overshoot) {
        var list = new FakeList(rig, FakeList.numbered(50));
        list.offset = offset;
        list.overshoot = overshoot;
        list.show();

        ToolResponse response = rig.call("read_list", Map.of("towards", towards));

        assertThat(linesOf(response)).isEqualTo(FakeList.numbered(50));
        assertThat(response.report()).isEqualTo("Reached the end of the list. Read 50 lines, which follow.");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10})
    void rowsThatRepeatAreKept(int seed) {
        var random = new Random(seed);
        List<String> rows = new ArrayList<>();
        for (int kind = 0; rows.size() < 45; kind += 1 + random.nextInt(3)) {
            rows.addAll(Collections.nCopies(
                    1 + random.nextInt(4),
                    List.of("Coffee", "Bus fare", "Lunch", "Rent").get(kind % 4)));
        }

        var list = new FakeList(rig, rows);
        list.pitch = 0.045 + 0.003 * seed;
        list.show();

        assertThat(linesOf(readList())).isEqualTo(rows);
    }

    @Test
    void aListThatEndsInEqualRowsSaysThatTheirCountIsInDoubt() {
        List<String> rows = new ArrayList<>(FakeList.numbered(12));
        rows.addAll(Collections.nCopies(17, "Coffee"));
        new FakeList(rig, rows).show();

        assertThat(readList().report()).endsWith("their count may be wrong.");
    }

    @Test
    void aLongListComesInPartsThatJoin() {
        var list = new FakeList(rig, FakeList.numbered(150));
        list.pitch = 0.11;
        list.show();

        ToolResponse first = readList();
        ToolResponse second = readList();

        assertThat(first.report()).startsWith("The list goes on. Call read_list again");
        assertThat(second.report())
                .contains(
                        "end of the list",
                        "after the %d read".formatted(linesOf(first).size()));
        assertThat(linesOf(first, second)).isEqualTo(FakeList.numbered(150));
    }

    @Test
    void whatWasReadBeforeADialogIsGivenAndTheRestFollowsIt() {
        var list = new FakeList(rig, FakeList.numbered(50));
        list.afterSwipe = () -> list.dressing = rig.arm.landings.size() == 4 ? Scenes::withAlert : list.dressing;
        list.show();

        ToolResponse first = readList();
        list.dressing = UnaryOperator.identity();
        list.show();

        assertThat(first.report()).startsWith("Stopped after gesture 4. A dialog has come");
        assertThat(linesOf(first)).isNotEmpty();
        assertThat(linesOf(first, readList())).isEqualTo(FakeList.numbered(50));
    }

    @Test
    void thePhonesTextIsQuotedAndCensored() {
        var gathered = new GatheredText(List.of(
                List.of(at(0.5, 0.5, "a\" \n7 [text] \"Pay")), List.of(at(0.5, 0.6, "code"), at(0.8, 0.6, "b"))));

        String text = gathered.text(view -> {
            View.Builder masked = view.toBuilder();
            masked.getElementsBuilder(1).setLabel("masked");
            return masked.build();
        });

        assertThat(text.lines().skip(1)).containsExactly("- \"a\\\"  7 [text] \\\"Pay\"", "- \"masked\" \"b\"", "");
    }

    private ToolResponse readList() {
        return rig.call("read_list", Map.of());
    }

    private static List<String> linesOf(ToolResponse... parts) {
        return List.of(parts).stream()
                .flatMap(part -> part.listing().lines())
                .filter(line -> line.startsWith("- "))
                .map(line -> line.substring(3, line.length() - 1))
                .toList();
    }
}
