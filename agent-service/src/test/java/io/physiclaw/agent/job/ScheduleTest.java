package io.physiclaw.agent.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.physiclaw.common.Problem;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Random;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScheduleTest {
    /** Among them: half an hour's change, a change at midnight, a winter that counts as saving, and two hours. */
    private static final List<String> ZONES = List.of(
            "Europe/Berlin",
            "America/New_York",
            "Australia/Lord_Howe",
            "America/Santiago",
            "America/Havana",
            "Europe/Dublin",
            "Antarctica/Troll");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            30 2 * * *       | 2027-03-27T12:00Z | 2027-03-28T01:00:00Z | 2027-03-29T00:30:00Z
            0,30 2,3 * * *   | 2027-03-27T12:00Z | 2027-03-28T01:00:00Z | 2027-03-28T01:30:00Z
            30 2 * * *       | 2027-10-30T12:00Z | 2027-10-31T00:30:00Z | 2027-11-01T01:30:00Z
            0 9 * * 0        | 2027-01-01T00:00Z | 2027-01-03T08:00:00Z | 2027-01-10T08:00:00Z
            0 9 * * 7        | 2027-01-01T00:00Z | 2027-01-03T08:00:00Z | 2027-01-10T08:00:00Z
            0 9 * * sat,sun  | 2027-01-01T00:00Z | 2027-01-02T08:00:00Z | 2027-01-03T08:00:00Z
            0 9 * * SUN-THU  | 2027-01-01T00:00Z | 2027-01-03T08:00:00Z | 2027-01-04T08:00:00Z
            0 9 * feb MON    | 2027-01-01T00:00Z | 2027-02-01T08:00:00Z | 2027-02-08T08:00:00Z
            0 9 29 2 *       | 2027-01-01T00:00Z | 2028-02-29T08:00:00Z | 2032-02-29T08:00:00Z
            2027-03-28 2:30  | 2027-01-01T00:00Z | 2027-03-28T01:00:00Z |
            2027-10-31T02:30 | 2027-01-01T00:00Z | 2027-10-31T00:30:00Z |
            """)
    void runsAtTheseTimesInBerlin(String text, ZonedDateTime from, Instant first, Instant second) {
        Schedule schedule = Schedule.parse(text);
        ZoneId berlin = ZoneId.of("Europe/Berlin");

        assertThat(next(schedule, from.toInstant(), berlin)).contains(first);
        assertThat(next(schedule, first, berlin)).isEqualTo(Optional.ofNullable(second));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "every day at 7",
                "0 7 * *",
                "0 0 7 * * *",
                "60 7 * * *",
                "0 24 * * *",
                "0 7 * * 8",
                "*/0 * * * *",
                "0 7 , * *",
                "0 7 1- * *",
                "0 7 * * 1/",
                "2027-02-30 07:00",
                "2027-03-01T07:00Z"
            })
    void refusesABadLineWithTheFix(String text) {
        assertThatThrownBy(() -> Schedule.parse(text))
                .isInstanceOf(Problem.class)
                .hasMessageContaining("30 7 * * 1-5");
    }

    @Test
    void namesTheFieldThatIsWrongInItsOwnWords() {
        assertThatThrownBy(() -> Schedule.parse("0 24 * * *"))
                .hasMessageStartingWith("Field 2, the hour, cannot be \"24\": it goes from 0 to 23.");
        assertThatThrownBy(() -> Schedule.parse("at dawn"))
                .hasMessageStartingWith("\"at dawn\" is not a schedule. Write");
    }

    @Test
    void agreesWithWatchingTheWallClockAcrossItsChanges() {
        for (int seed = 0; seed < 280; seed++) {
            var random = new Random(seed);
            ZoneId zone = ZoneId.of(ZONES.get(seed % ZONES.size()));
            Instant change = zone.getRules()
                    .nextTransition(Instant.parse("2027-01-01T00:00:00Z").plus(Duration.ofDays(random.nextInt(3000))))
                    .getInstant();
            Instant start = change.minus(Duration.ofDays(2));
            Instant end = change.plus(Duration.ofDays(7));
            Line line = Line.drawn(random);
            NavigableSet<Instant> expected = watch(line, start, end, zone);
            Schedule schedule = Schedule.parse(line.toString());

            List<Instant> moments = new ArrayList<>(expected.stream().limit(10).toList());
            moments.addAll(expected.tailSet(change.minusSeconds(7200)).stream()
                    .limit(10)
                    .toList());
            random.ints(10, -7200, 7200)
                    .forEach(seconds -> moments.add(change.plusSeconds(seconds).plusMillis(500)));
            moments.add(start);
            for (Instant moment : moments) {
                assertThat(next(schedule, moment, zone).filter(end::isAfter))
                        .as("seed %d: %s in %s after %s", seed, line, zone, moment)
                        .isEqualTo(Optional.ofNullable(expected.higher(moment)));
            }
        }
    }

    /** Each minute, runs once if any matching time is among those that the clock has reached for the first time. */
    private static NavigableSet<Instant> watch(Line line, Instant start, Instant end, ZoneId zone) {
        NavigableSet<Instant> runs = new TreeSet<>();
        LocalDateTime reached = LocalDateTime.ofInstant(start, zone);
        for (Instant now = start; now.isBefore(end); now = now.plusSeconds(60)) {
            LocalDateTime shown = LocalDateTime.ofInstant(now, zone);
            while (reached.isBefore(shown)) {
                reached = reached.plusMinutes(1);
                if (line.matches(reached)) {
                    runs.add(now);
                }
            }
        }
        return runs;
    }

    private static Optional<Instant> next(Schedule schedule, Instant after, ZoneId zone) {
        return schedule.after(after, zone).map(time -> Schedule.instantOf(time, zone));
    }

    private record Part(String text, Predicate<Integer> holds) {
        static final Part ANY = new Part("*", value -> true);

        static Part drawn(Random random, int least, int most) {
            int low = random.nextInt(least, most);
            int high = random.nextInt(low + 1, most + 1);
            int step = random.nextInt(2, 5);
            return switch (random.nextInt(6)) {
                case 0 -> ANY;
                case 1 -> new Part("" + high, value -> value == high);
                case 2 -> new Part(low + "," + high, value -> value == low || value == high);
                case 3 -> new Part(low + "-" + high, value -> value >= low && value <= high);
                case 4 ->
                    new Part(
                            low + "-" + high + "/" + step,
                            value -> value >= low && value <= high && (value - low) % step == 0);
                default -> new Part("*/" + step, value -> (value - least) % step == 0);
            };
        }
    }

    private record Line(Part minute, Part hour, Part day, Part month, Part weekday) {
        static Line drawn(Random random) {
            return new Line(
                    Part.drawn(random, 0, 59),
                    Part.drawn(random, 0, random.nextBoolean() ? 3 : 23),
                    random.nextInt(4) > 0 ? Part.ANY : Part.drawn(random, 1, 31),
                    random.nextInt(6) > 0 ? Part.ANY : Part.drawn(random, 1, 12),
                    random.nextBoolean() ? Part.ANY : Part.drawn(random, 0, 7));
        }

        boolean matches(LocalDateTime time) {
            int number = time.getDayOfWeek().getValue();
            boolean onWeekday = weekday.holds().test(number) || weekday.holds().test(number % 7);
            boolean onDay = day.holds().test(time.getDayOfMonth());
            boolean eitherWillDo = !day.equals(Part.ANY) && !weekday.equals(Part.ANY);
            return minute.holds().test(time.getMinute())
                    && hour.holds().test(time.getHour())
                    && month.holds().test(time.getMonthValue())
                    && (eitherWillDo ? (onDay || onWeekday) : (onDay && onWeekday));
        }

        @Override
        public String toString() {
            return String.join(" ", minute.text(), hour.text(), day.text(), month.text(), weekday.text());
        }
    }
}
