package io.physiclaw.agent.job;

import com.cronutils.model.CronType;
import com.cronutils.model.definition.CronDefinitionBuilder;
import com.cronutils.model.time.ExecutionTime;
import com.cronutils.parser.CronParser;
import com.google.common.base.Splitter;
import io.physiclaw.agent.folder.PromptLines;
import io.physiclaw.common.Problem;
import io.physiclaw.common.tool.Arguments;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeParseException;
import java.time.zone.ZoneOffsetTransition;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** When a job runs, on the owner's wall clock: at the times of a cron line, once, or after each notification from someone. */
public final class Schedule {
    private static final CronParser CRON = new CronParser(CronDefinitionBuilder.instanceDefinitionFor(CronType.UNIX));
    private static final Pattern STARTS_WITH_DATE = Pattern.compile("\\d{4}-.*");
    private static final Pattern ON_NOTIFICATION = Pattern.compile("(?i)notification from (.*\\p{L}.*)");

    /** The next time of a job that awaits notifications, which never runs out of times and never comes to one. */
    private static final LocalDateTime NO_TIME = LocalDateTime.of(9999, 1, 1, 0, 0);

    private record Field(String name, int least, int most) {}

    private static final List<Field> FIELDS = List.of(
            new Field("minute", 0, 59),
            new Field("hour", 0, 23),
            new Field("day", 1, 31),
            new Field("month", 1, 12),
            new Field("weekday", 0, 7));

    private static final int TIMES_SAMPLED = 200;
    private static final String FORMS =
            "Write five cron fields (minute, hour, day, month, weekday), as in \"30 7 * * 1-5\" for 07:30 on weekdays, a date and time, as in \"2030-01-31 07:30\", or \"notification from NAME\".";

    private final String text;
    private final Function<LocalDateTime, Optional<LocalDateTime>> next;

    private Schedule(String text, Function<LocalDateTime, Optional<LocalDateTime>> next) {
        this.text = text;
        this.next = next;
    }

    public static Schedule parse(String written) {
        String text = PromptLines.single(written);
        if (senderIn(text).isPresent()) {
            return new Schedule(text, after -> Optional.of(NO_TIME).filter(after::isBefore));
        }
        return STARTS_WITH_DATE.matcher(text).matches() ? once(time(text)) : cron(text);
    }

    /** The app or the person whose notifications it awaits, if it is of that kind. */
    public static Optional<String> senderIn(String schedule) {
        return Optional.of(ON_NOTIFICATION.matcher(schedule))
                .filter(Matcher::matches)
                .map(words -> words.group(1));
    }

    /** Cron runs on either, where people mean both, as in "the first Monday". Jobs that are stored go on as they were. */
    void requireDayOrWeekday() {
        List<String> fields = Splitter.on(' ').splitToList(text);
        if (senderIn(text).isEmpty()
                && fields.size() == FIELDS.size()
                && !fields.get(2).equals("*")
                && !fields.get(4).equals("*")) {
            throw new Problem(
                    ("%s names both days and weekdays, and cron would run it on each of either. Leave one of the"
                                    + " two as *, and say the other in the task, as in \"If today is a Monday, …\".")
                            .formatted(Arguments.quote(text)));
        }
    }

    static Schedule once(LocalDateTime time) {
        return new Schedule(spell(time), after -> Optional.of(time).filter(after::isBefore));
    }

    static LocalDateTime time(String text) {
        try {
            return LocalDateTime.parse(text.replace(' ', 'T').replaceFirst("T(\\d:)", "T0$1"));
        } catch (DateTimeParseException e) {
            throw new Problem("%s is not a date and time with no zone. %s".formatted(Arguments.quote(text), FORMS), e);
        }
    }

    static Schedule cron(String text) {
        try {
            ExecutionTime times = timesOf(text);
            // In UTC the wall clock never jumps, which leaves daylight saving to instantOf alone.
            return new Schedule(
                    text,
                    after -> times.nextExecution(after.atZone(ZoneOffset.UTC)).map(ZonedDateTime::toLocalDateTime));
        } catch (IllegalArgumentException e) {
            throw new Problem(faultIn(text) + " " + FORMS, e);
        }
    }

    private static ExecutionTime timesOf(String text) {
        // The parser takes SUN for 7, with which no range can start.
        return ExecutionTime.forCron(CRON.parse(text.replaceAll("(?i)sun-", "0-")));
    }

    /** The parser's own words are for programmers, so each field is tried alone. */
    private static String faultIn(String text) {
        List<String> parts = Splitter.on(' ').splitToList(text);
        for (int index = 0; parts.size() == FIELDS.size() && index < parts.size(); index++) {
            try {
                timesOf("* ".repeat(index) + parts.get(index) + " *".repeat(parts.size() - 1 - index));
            } catch (IllegalArgumentException e) {
                Field field = FIELDS.get(index);
                return "Field %d, the %s, cannot be %s: it goes from %d to %d."
                        .formatted(
                                index + 1,
                                field.name(),
                                Arguments.quote(parts.get(index)),
                                field.least(),
                                field.most());
            }
        }
        return "%s is not a schedule.".formatted(Arguments.quote(text));
    }

    /** A time that the clocks skip comes as they change. One that they repeat comes the first time round. */
    static Instant instantOf(LocalDateTime time, ZoneId zone) {
        ZoneOffsetTransition change = zone.getRules().getTransition(time);
        return change != null && change.isGap()
                ? change.getInstant()
                : time.atZone(zone).toInstant();
    }

    static String spell(LocalDateTime time) {
        return time.toString().replace('T', ' ');
    }

    /** The first of its times that is still to come. */
    Optional<LocalDateTime> after(Instant moment, ZoneId zone) {
        Optional<LocalDateTime> time =
                next.apply(LocalDateTime.ofInstant(moment, zone).withNano(0));
        while (time.isPresent() && !instantOf(time.get(), zone).isAfter(moment)) {
            time = next.apply(time.get());
        }
        return time;
    }

    boolean repeatsWithin(Duration interval, LocalDateTime first) {
        List<LocalDateTime> times = Stream.iterate(Optional.of(first), Optional::isPresent, time -> time.flatMap(next))
                .limit(TIMES_SAMPLED)
                .flatMap(Optional::stream)
                .toList();
        return IntStream.range(1, times.size())
                .anyMatch(index -> times.get(index - 1).plus(interval).isAfter(times.get(index)));
    }

    @Override
    public String toString() {
        return text;
    }
}
