package io.physiclaw.console.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.physiclaw.console.page.ScheduleChoice.Repeat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScheduleChoiceTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        30 7 * * *             | DAILY        | 30 7 * * *
        05 18 * * 1-5          | WEEKLY       | 5 18 * * 1,2,3,4,5
        0 9 * * 0-2,6          | WEEKLY       | 0 9 * * 1,2,6,7
        0 0 31 * *             | MONTHLY      | 0 0 31 * *
        0 * * * *              | HOURLY       | 0 */1 * * *
        0 */1 * * *            | HOURLY       | 0 */1 * * *
        0 */12 * * *           | HOURLY       | 0 */12 * * *
        2030-01-31 18:00       | ONCE         | 2030-01-31 18:00
        notification from 菜鸟 | NOTIFICATION | notification from 菜鸟
        0 */5 * * *            | CRON         | 0 */5 * * *
        0 9 1 * 1              | CRON         | 0 9 1 * 1
        0,30 8-18 * * SUN      | CRON         | 0,30 8-18 * * SUN
        """)
    void aScheduleComesBackFromItsChoicesWithTheSameTimes(String stored, Repeat repeat, String saved) {
        assertThat(ScheduleChoice.of(stored).repeat()).isEqualTo(repeat);
        assertThat(ScheduleChoice.of(stored).text()).isEqualTo(saved);
    }

    @Test
    void aChoiceThatIsMissingIsNamed() {
        assertThatThrownBy(new ScheduleChoice(Repeat.WEEKLY, "07:30", List.of(), "")::text)
                .hasMessageContaining("day of the week");
        assertThatThrownBy(new ScheduleChoice(Repeat.DAILY, "", List.of(), "")::text)
                .hasMessageContaining("time of day");
        assertThatThrownBy(new ScheduleChoice(Repeat.ONCE, "07:30", List.of(), "")::text)
                .hasMessageContaining("date");
    }
}
