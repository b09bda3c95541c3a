package io.physiclaw.agent.job;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.agent.folder.HandwrittenFile;
import io.physiclaw.agent.folder.Mangling;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class JobPropertiesTest extends HandwrittenFile {
    private static final Clock CLOCK = Clock.fixed(Instant.parse("2027-03-01T05:00:00Z"), ZoneId.of("Europe/Berlin"));
    private static final String VALID = """
            ## bins
            Bin reminder
            - Type: periodic
            - Status: pend
            - Schedule: `0 19 * * 1`
            - Context: Say: the bins go out tonight
            - Next fire time: 2027-03-01T19:00
            """;

    JobPropertiesTest() {
        super("jobs.md", VALID, "the bins go out tonight");
    }

    @Override
    protected Object read(Path home, Path file) {
        return JobsFile.read(file).entries().stream()
                .map(section -> section.id() + section.pending(CLOCK))
                .toList();
    }

    @Property(seed = "1")
    void aDamagedScheduleIsReadOrExplained(@ForAll("schedules") String text) {
        Mangling.assertReadOrExplained(() -> Schedule.parse(text).after(CLOCK.instant(), CLOCK.getZone()));
    }

    @Property(seed = "1", tries = 40)
    void aDailyJobRunsOnceOnEachDayOfAYear(
            @ForAll("zones") ZoneId zone, @ForAll @IntRange(max = 3) int hour, @ForAll @IntRange(max = 59) int minute) {
        Schedule daily = Schedule.parse("%d %d * * *".formatted(minute, hour));
        LocalDate first = LocalDate.of(2027, 1, 1);
        Instant now = first.atStartOfDay(zone).toInstant().minusSeconds(1);

        for (LocalDate day : first.datesUntil(first.plusYears(1)).toList()) {
            now = Schedule.instantOf(daily.after(now, zone).orElseThrow(), zone);
            assertThat(LocalDate.ofInstant(now, zone)).isEqualTo(day);
        }
    }

    @Provide
    Arbitrary<String> schedules() {
        return Arbitraries.of("*/15 7-9 1,15 JAN-MAR SUN-FRI", "0 7 * * 1-5", "2030-01-31 07:30")
                .flatMap(Mangling::damaged);
    }

    /** Their clocks change at midnight, at two, or by half an hour. */
    @Provide
    Arbitrary<ZoneId> zones() {
        return Arbitraries.of(
                        "America/Santiago",
                        "America/Havana",
                        "Europe/Berlin",
                        "America/New_York",
                        "Australia/Lord_Howe")
                .map(ZoneId::of);
    }
}
