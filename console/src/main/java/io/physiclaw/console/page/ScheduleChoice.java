package io.physiclaw.console.page;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import io.physiclaw.common.Problem;
import io.physiclaw.console.web.WebRequest;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A job's schedule as a form's plain choices. What they cannot say stays a cron line.
 *
 * @param time as in 07:30
 * @param weekdays from 1 for Monday to 7 for Sunday
 * @param detail the day of the month, the hours between runs, the date, the sender or the cron line
 */
public record ScheduleChoice(Repeat repeat, String time, List<Integer> weekdays, String detail) {
    private static final String USUAL_TIME = "07:30";
    private static final List<Integer> WORKING_DAYS = List.of(1, 2, 3, 4, 5);
    private static final List<String> HOUR_STEPS = List.of("1", "2", "3", "4", "6", "8", "12");
    private static final Pattern AT_A_TIME = Pattern.compile(
            "(?<minute>[0-5]?\\d) (?<hour>[01]?\\d|2[0-3]) (?:\\* \\* \\*|(?<day>[1-9]\\d?) \\* \\*|\\* \\* (?<weekdays>[0-7](?:[-,][0-7])*))");
    private static final Pattern BY_THE_HOUR =
            Pattern.compile("0 \\*(?:/(%s))? \\* \\* \\*".formatted(String.join("|", HOUR_STEPS)));
    private static final Pattern ON_A_DATE = Pattern.compile("(\\d{4}-\\d\\d-\\d\\d) (\\d\\d:\\d\\d)");
    private static final Pattern ON_NOTIFICATION = Pattern.compile("(?i)notification from (.+)");

    static final ScheduleChoice USUAL = new ScheduleChoice(Repeat.DAILY, USUAL_TIME, WORKING_DAYS, "");

    public enum Repeat {
        DAILY,
        WEEKLY,
        MONTHLY,
        HOURLY,
        ONCE,
        NOTIFICATION,
        CRON
    }

    static ScheduleChoice of(String schedule) {
        Matcher match = AT_A_TIME.matcher(schedule);
        if (match.matches()) {
            String time = LocalTime.of(Integer.parseInt(match.group("hour")), Integer.parseInt(match.group("minute")))
                    .toString();
            if (match.group("weekdays") != null) {
                return new ScheduleChoice(Repeat.WEEKLY, time, weekdaysIn(match.group("weekdays")), "");
            }
            return match.group("day") == null
                    ? new ScheduleChoice(Repeat.DAILY, time, WORKING_DAYS, "")
                    : new ScheduleChoice(Repeat.MONTHLY, time, WORKING_DAYS, match.group("day"));
        }
        if (match.usePattern(ON_A_DATE).matches()) {
            return new ScheduleChoice(Repeat.ONCE, match.group(2), WORKING_DAYS, match.group(1));
        }
        if (match.usePattern(BY_THE_HOUR).matches()) {
            return timeless(Repeat.HOURLY, match.group(1) == null ? "1" : match.group(1));
        }
        return match.usePattern(ON_NOTIFICATION).matches()
                ? timeless(Repeat.NOTIFICATION, match.group(1))
                : timeless(Repeat.CRON, schedule);
    }

    static ScheduleChoice in(WebRequest form) {
        Repeat repeat = form.has("repeat") ? form.choice("repeat", Repeat.class) : Repeat.CRON;
        return new ScheduleChoice(
                repeat,
                form.text("time"),
                IntStream.rangeClosed(1, 7)
                        .filter(day -> form.has("weekday" + day))
                        .boxed()
                        .toList(),
                form.text(repeat == Repeat.CRON ? "schedule" : repeat.name().toLowerCase(Locale.ROOT))
                        .strip());
    }

    /** As the agent takes it. */
    String text() {
        return switch (repeat) {
            case DAILY -> cron("*", "*");
            case WEEKLY ->
                cron(
                        "*",
                        required(
                                weekdays.stream().map(String::valueOf).collect(joining(",")),
                                "Tick at least one day of the week."));
            case MONTHLY -> cron(required(detail, "Choose the day of the month."), "*");
            case HOURLY -> "0 */%s * * *".formatted(required(detail, "Choose how many hours lie between two runs."));
            case ONCE -> parsed(detail, LocalDate::parse, "Choose the date.") + " " + clockTime();
            case NOTIFICATION ->
                "notification from " + required(detail, "Name the app or the person whose notifications start it.");
            case CRON -> required(detail, "Write the five cron fields, or choose another kind of schedule.");
        };
    }

    /** What a form's field for that kind of schedule holds. */
    public String detailFor(String kind) {
        return repeat.name().equalsIgnoreCase(kind) ? detail : "";
    }

    /** Those that divide a day, since cron starts afresh at midnight. */
    public List<String> hourSteps() {
        return HOUR_STEPS;
    }

    private String cron(String day, String weekday) {
        return clockTime().getMinute() + " " + clockTime().getHour() + " " + day + " * " + weekday;
    }

    private LocalTime clockTime() {
        return parsed(time, LocalTime::parse, "Choose the time of day.");
    }

    private static ScheduleChoice timeless(Repeat repeat, String detail) {
        return new ScheduleChoice(repeat, USUAL_TIME, WORKING_DAYS, detail);
    }

    /** Cron has both 0 and 7 for Sunday. */
    private static List<Integer> weekdaysIn(String field) {
        return Splitter.on(',')
                .splitToStream(field)
                .flatMapToInt(
                        range -> IntStream.rangeClosed(range.charAt(0) - '0', range.charAt(range.length() - 1) - '0'))
                .map(day -> day == 0 ? 7 : day)
                .distinct()
                .sorted()
                .boxed()
                .toList();
    }

    private static String required(String text, String otherwise) {
        if (text.isEmpty()) {
            throw new Problem(otherwise);
        }
        return text;
    }

    private static <T> T parsed(String text, Function<String, T> parser, String otherwise) {
        try {
            return parser.apply(text);
        } catch (DateTimeParseException e) {
            throw new Problem(otherwise, e);
        }
    }
}
