package io.physiclaw.eval;

import static io.physiclaw.eval.MiniWobPage.PX;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import io.physiclaw.common.Problem;
import io.physiclaw.common.text.Labels;
import io.physiclaw.eval.ScriptedTools.Row;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;

/** Solutions of MiniWoB++'s tasks. Each reads its instruction from the listing, as a model would. */
final class MiniWobSolutions {
    static final ImmutableMap<String, Consumer<MiniWobPage>> BY_TASK =
            ImmutableMap.<String, Consumer<MiniWobPage>>builder()
                    .put("click-test", page -> page.tap(page.row("Click.*")))
                    .put("click-test-2", page -> page.tap(page.asked("button (\\w+)")))
                    .put("click-button", MiniWobSolutions::clickButton)
                    .put("click-button-sequence", page -> page.tap("ONE").tap("TWO"))
                    .put("click-link", MiniWobSolutions::followLink)
                    .put(
                            "click-option",
                            page -> page.tap(page.asked("Select (.+) and")).submit())
                    .put("click-checkboxes", MiniWobSolutions::tickBoxes)
                    .put("click-dialog", MiniWobSolutions::answerDialog)
                    .put("click-dialog-2", MiniWobSolutions::answerDialog)
                    .put("click-tab", page -> open(page, page.asked("#(\\d)")))
                    .put("click-tab-2", MiniWobSolutions::lookForLink)
                    .put(
                            "click-collapsible",
                            page -> page.tap(page.row(".*#.*")).submit())
                    .put("click-collapsible-2", MiniWobSolutions::lookForLink)
                    .put("navigate-tree", MiniWobSolutions::navigateTree)
                    .put("ascending-numbers", MiniWobSolutions::ascend)
                    .put("odd-or-even", MiniWobSolutions::markParity)
                    .put("generate-number", MiniWobSolutions::generateNumber)
                    .put("choose-date-easy", MiniWobSolutions::chooseDate)
                    .put("phone-book", MiniWobSolutions::lookUpContact)
                    .put("email-inbox-delete", MiniWobSolutions::deleteEmail)
                    .put("order-food", MiniWobSolutions::orderFood)
                    .put("scroll-text-2", MiniWobSolutions::scrollText)
                    .put("drag-single-shape", MiniWobSolutions::dragShape)
                    .put(
                            "enter-text",
                            page -> page.typeAboveSubmit(37, page.quoted()).submit())
                    .put("enter-text-2", MiniWobSolutions::enterInCase)
                    .put("enter-password", MiniWobSolutions::enterPassword)
                    .put("login-user", MiniWobSolutions::logIn)
                    .put("use-autocomplete", MiniWobSolutions::complete)
                    .put("read-table", MiniWobSolutions::readTable)
                    .put("find-word", MiniWobSolutions::findWord)
                    .put("simple-arithmetic", MiniWobSolutions::calculate)
                    .put("simple-algebra", MiniWobSolutions::solveForX)
                    .buildOrThrow();

    private static final String INTEGER = "-?\\d+";
    private static final int MOST_TRIES = 15;

    private MiniWobSolutions() {}

    static void solve(String task, MiniWobPage page) {
        Optional.ofNullable(BY_TASK.get(task))
                .orElseThrow(() -> new Problem("It has no scripted solution."))
                .accept(page);
    }

    /** Neighbouring buttons may share a row. */
    private static void clickButton(MiniWobPage page) {
        String label = page.quoted();
        page.tapWord(label, page.row(holding(label)));
    }

    /** The listing does not tell a link from the same word in plain text, on which a tap does nothing. */
    private static void followLink(MiniWobPage page) {
        String link = page.quoted();
        for (int tried = 0; !page.isFinished(); tried++) {
            Optional<Row> line = page.rows(holding(link)).skip(tried).findFirst();
            if (line.isEmpty()) {
                return;
            }
            page.tapWord(link, line.get());
        }
    }

    private static void lookForLink(MiniWobPage page) {
        followLink(page);
        for (int part = 1; part <= 3 && !page.isFinished(); part++) {
            open(page, Integer.toString(part));
            followLink(page);
        }
    }

    private static void open(MiniWobPage page, String number) {
        page.tapWord("#" + number, page.row(".*# ?" + number + ".*"));
    }

    private static void tickBoxes(MiniWobPage page) {
        Splitter.on(',')
                .trimResults()
                .splitToStream(page.asked("Select (.+) and"))
                .filter(label -> !label.equals("nothing"))
                .forEach(page::tap);
        page.submit();
    }

    private static void answerDialog(MiniWobPage page) {
        String label = page.quoted();
        page.tap(label.equals("x") ? page.rows().findFirst().orElseGet(() -> page.saying(label)) : page.saying(label));
    }

    /** The names are in one column, and those of folders have a sign further left. */
    private static void navigateTree(MiniWobPage page) {
        String name = page.quoted();
        for (double below = 0; page.rows(holding(name)).findAny().isEmpty(); ) {
            double last = below;
            Row sign = page.rows()
                    .filter(row -> row.label().equals("add") && row.middle() > last)
                    .findFirst()
                    .orElseThrow(() -> new Problem("The listing has no folder left to open."));
            below = sign.middle() + 5 * PX;
            page.tap(sign);
        }
        page.tapWord(name, page.row(holding(name)));
    }

    /** The first tap hides the other numbers. */
    private static void ascend(MiniWobPage page) {
        page.rows("[1-5]")
                .sorted(Comparator.comparing(Row::label))
                .toList()
                .forEach(number -> page.tapAt(number.centre(), number.middle()));
    }

    private static void markParity(MiniWobPage page) {
        for (Row number : page.rows(INTEGER).toList()) {
            page.tap(page.levelWith(number, Integer.parseInt(number.label()) % 2 == 0 ? "Even" : "Odd"));
        }
        page.submit();
    }

    private static void generateNumber(MiniWobPage page) {
        IntPredicate wanted = page.asks("than")
                ? number ->
                        Integer.compare(number, Integer.parseInt(page.asked("(\\d+)"))) == (page.asks("less") ? -1 : 1)
                : number -> number % 2 == (page.asks("odd") ? 1 : 0);
        for (int tries = 0; tries < MOST_TRIES; tries++) {
            if (page.tap("Generate").rows(INTEGER).anyMatch(row -> wanted.test(Integer.parseInt(row.label())))) {
                break;
            }
        }
        page.submit();
    }

    private static void chooseDate(MiniWobPage page) {
        String day = page.asked("/0?(\\d+)/");
        page.tapAt(0.4, page.row(".*Date.*").middle() + 17 * PX);
        page.tapWord(day, page.row(holding(day))).submit();
    }

    private static void lookUpContact(MiniWobPage page) {
        String name = page.asked("Find (\\w+)");
        for (int turned = 0; turned < MOST_TRIES && page.find(name).isEmpty(); turned++) {
            Row pager = page.row(".*[>≥]");
            page.tapWord(pager.label().substring(pager.label().length() - 1), pager);
        }
        page.tapAt(
                0.6,
                page.row(page.asks("email") ? ".*@.*" : page.asks("phone") ? "Phone.*" : "Address.*")
                        .middle());
    }

    private static void deleteEmail(MiniWobPage page) {
        String name = page.asked("by (\\w+)");
        if (page.find(name).isEmpty()) {
            page.call("swipe", Map.of("bbox", List.of(0.4, 0.6), "direction", "up"));
        }
        page.tapAt(0.855, page.saying(name).middle() + 6 * PX);
    }

    /** It knows the dishes only by name, and not by their little pictures. */
    private static void orderFood(MiniWobPage page) {
        List<Double> menu = List.of(0.0, 0.3, 1.0, 0.7);
        for (String dish : Splitter.on(',').trimResults().split(page.asked("each item:(.+)"))) {
            String start = Splitter.on(' ').splitToStream(dish).limit(2).collect(joining(" "));
            try {
                page.call("scroll_to", Map.of("text", start, "within", menu));
            } catch (Problem notBelow) {
                page.call("scroll_to", Map.of("text", start, "within", menu, "towards", "up"));
            }
            page.call(
                    "tap", Map.of("text", "+", "near", page.row(holding(start)).label()));
        }
        page.call("scroll_to", Map.of("text", "Order!", "within", menu)).tap("Order!");
    }

    private static void scrollText(MiniWobPage page) {
        boolean toBottom = page.asks("bottom");
        double start = page.saying("Submit").middle() - (toBottom ? 35 : 115) * PX;
        for (int swipes = 0; swipes < 2; swipes++) {
            page.call(
                    "swipe",
                    Map.of("bbox", List.of(0.5, start), "direction", toBottom ? "up" : "down", "speed", "fast"));
        }
        page.submit();
    }

    private static void dragShape(MiniWobPage page) {
        Row shape = page.rows().findFirst().orElseThrow(() -> new Problem("The listing has no shape."));
        double across = page.asks("right") ? 0.2 : page.asks("left") ? -0.2 : 0;
        double down = page.asks("down") ? 0.09 : page.asks("up") ? -0.09 : 0;
        page.call("drag", Map.of("element", shape.id(), "to", List.of(shape.centre() + across, shape.middle() + down)))
                .submit();
    }

    private static void enterInCase(MiniWobPage page) {
        String word = page.quoted();
        page.typeAboveSubmit(37, page.asks("upper") ? word.toUpperCase(Locale.ROOT) : word.toLowerCase(Locale.ROOT))
                .submit();
    }

    private static void enterPassword(MiniWobPage page) {
        page.typeUnder("Password", page.quoted())
                .typeUnder("Verify password", page.quoted())
                .submit();
    }

    private static void logIn(MiniWobPage page) {
        page.typeUnder("Username", page.quoted())
                .typeUnder("Password", page.asked("password ?\"(.+?)\""))
                .press("Login");
    }

    private static void complete(MiniWobPage page) {
        String start = page.quoted();
        String end = page.asks("ends") ? page.asked("ends with ?\"(.+?)\"") : "";
        page.typeAt(0.5, page.row("Tags.*").middle() + 17 * PX, start);
        page.tap(page.row("(?=%s..).*%s".formatted(Pattern.quote(start), Pattern.quote(end))))
                .submit();
    }

    private static void readTable(MiniWobPage page) {
        Row key = page.saying(page.asked("value of (.+) into"));
        page.typeAboveSubmit(24, page.levelWith(key, ".+").label()).submit();
    }

    private static void findWord(MiniWobPage page) {
        List<String> words = Splitter.onPattern("[^A-Za-z]+")
                .omitEmptyStrings()
                .splitToList(page.rows(".+").map(Row::label).collect(joining(" ")));
        int place = Math.min(words.size(), Integer.parseInt(page.asked("(\\d+)")));
        page.typeAboveSubmit(28, words.get(place - 1)).submit();
    }

    private static void calculate(MiniWobPage page) {
        String sum = Labels.unspaced(page.row("\\d ?\\D ?\\d.*").label());
        int one = Character.digit(sum.charAt(0), 10);
        int other = Character.digit(sum.charAt(2), 10);
        int answer = switch (sum.charAt(1)) {
            case '+' -> one + other;
            case '-', '−' -> one - other;
            default -> one * other;
        };
        page.typeAboveSubmit(50, Integer.toString(answer)).submit();
    }

    private static void solveForX(MiniWobPage page) {
        String equation = Labels.folded(page.rows(".+").map(Row::label).collect(joining()))
                .replace(" ", "");
        var parts = Pattern.compile("(?:x([-+])(\\d)|(\\d)([-+])x)=(\\d+)").matcher(equation);
        if (!parts.find()) {
            throw new Problem("The listing has no equation.");
        }
        int total = Integer.parseInt(parts.group(5));
        int x = parts.group(1) != null
                ? total - Integer.parseInt(parts.group(1) + parts.group(2))
                : (total - Integer.parseInt(parts.group(3))) * Integer.parseInt(parts.group(4) + "1");
        page.typeAt(0.68, page.saying("Submit").middle() - 50 * PX, Integer.toString(x))
                .submit();
    }

    /** A pattern for a row that has the words whole, and in the same case. */
    private static String holding(String words) {
        return ".*(?<![A-Za-z\\d])%s(?![A-Za-z\\d]).*".formatted(Pattern.quote(words));
    }
}
