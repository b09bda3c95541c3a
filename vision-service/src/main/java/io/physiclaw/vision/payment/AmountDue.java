package io.physiclaw.vision.payment;

import io.physiclaw.common.money.Money;
import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.words.Vocabulary;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a screen says is to be paid. A wrong amount could pass a grant, so any doubt leaves none. */
final class AmountDue {
    /** Of the height of other text. */
    private static final double STANDS_OUT = 1.35;

    private static final double FEATURED = 1.7;

    private static final int PRICES_OF_A_CATALOGUE = 6;

    // In heights of a label.
    private static final double NEXT_LINE = 2.8;
    private static final double LINES_OF_A_SUM = 5;

    // In widths of the screen.
    private static final double ADJOINS = 0.03;
    private static final double EDGE = 0.012;

    private static final Pattern DEDUCTED = Pattern.compile("^\\s*[-−–]");
    private static final Pattern CENTS = Pattern.compile("\\d[.,]\\d\\d(?!\\d)");
    private static final Pattern UNGROUPED = Pattern.compile("[$€£]\\s?\\d{4}|\\d{4}\\s?€");
    private static final Pattern THREE_DIGITS = Pattern.compile("\\d{3}");

    private final PaymentPage page;

    /** Without balances and discounts. */
    private final List<MoneyLabel> sums;

    private final List<MoneyLabel> totals;

    AmountDue(PaymentPage page) {
        this.page = page;
        List<MoneyLabel> all = page.labels().stream()
                .filter(label -> label.hasSum() && !page.isKey(label.box()))
                .toList();
        List<MoneyLabel> inDialog =
                all.stream().filter(sum -> page.isInDialog(sum.box())).toList();
        sums = (inDialog.isEmpty() ? all : inDialog)
                .stream().filter(this::isOwed).toList();
        totals = sums.stream()
                .filter(sum -> isNamed(sum, PaymentWords.TOTAL) && !isNamed(sum, PaymentWords.SUBTOTAL))
                .toList();
    }

    boolean showsMoney() {
        return page.labels().stream().anyMatch(MoneyLabel::hasSum)
                || (hasUnreadTotal() && page.mentions(PaymentWords.PAYS));
    }

    /** Or a subtotal. */
    boolean statesTotal() {
        return page.labels().stream()
                .filter(MoneyLabel::hasSum)
                .filter(sum -> isNamed(sum, PaymentWords.TOTAL) || isNamed(sum, PaymentWords.SUBTOTAL))
                // A total may share its line with what was saved.
                .anyMatch(sum -> namesOf(sum)
                        .anyMatch(name -> !name.mentions(PaymentWords.NOT_OWED)
                                || name.amounts().size() > 1));
    }

    /** Whether three sums or more stand in a column that adds up, as in a bill of any language. */
    boolean addsUp() {
        return sums.stream().anyMatch(last -> {
            List<Long> above = new ArrayList<>();
            Box lower = last.box();
            for (int index = sums.indexOf(last) - 1; index >= 0; index--) {
                Box upper = sums.get(index).box();
                if (Math.abs(upper.right() - lower.right()) < ADJOINS
                        && lower.top() - upper.top() < LINES_OF_A_SUM * lower.height()) {
                    above.add(digitsOf(sums.get(index)));
                    lower = upper;
                    if (above.size() > 1
                            && above.stream().mapToLong(value -> value).sum() == digitsOf(last)) {
                        return digitsOf(last) > 0;
                    }
                }
            }
            return false;
        });
    }

    /** As a dialog, a wallet's sheet or a form for a transfer does. */
    boolean featuresOneSum() {
        double usual = page.labels().stream()
                .mapToDouble(label -> label.box().height())
                .sorted()
                .skip(page.labels().size() / 4)
                .findFirst()
                .orElse(0);
        return sums.stream()
                .anyMatch(sum -> (page.isInDialog(sum.box()) && (sum.isPriced() || page.isUnread()))
                        || ((sum.isPriced() || (page.hasDigitKeys() && page.mentions(PaymentWords.CONFIRMS)))
                                && sum.box().height() > FEATURED * usual
                                && (page.isCentred(sum.box()) || page.keyboard().isPresent())));
    }

    /** Whether it lists so many prices that none of them is being asked for. */
    boolean isCatalogue() {
        return sums.size() >= PRICES_OF_A_CATALOGUE;
    }

    boolean startsBelow(Box box) {
        return !sums.isEmpty() && sums.stream().allMatch(sum -> sum.box().top() > box.bottom());
    }

    /** As an alert does, in any language. */
    boolean asksAboutPrice() {
        return page.keyboard().isEmpty()
                && !page.isChat()
                && sums.size() == 1
                && sums.stream().allMatch(sum -> sum.isPriced() && sum.isQuestion() && page.isCentred(sum.box()));
    }

    /** And not only in a sentence. */
    boolean listsPrice() {
        return sums.stream().anyMatch(sum -> sum.isPriced() && sum.isBare());
    }

    /** Where the last total ends, or else the last sum. */
    double end() {
        return (totals.isEmpty() ? sums : totals)
                .stream().mapToDouble(sum -> sum.box().bottom()).max().orElse(1);
    }

    Optional<Money> amount() {
        return amountFor(List.of());
    }

    /** @param control the labels of what would pay */
    Optional<Money> amountFor(List<MoneyLabel> control) {
        List<MoneyLabel> own = control.stream().filter(MoneyLabel::hasSum).toList();
        if (hasUnreadTotal() || !own.stream().allMatch(this::isOwed)) {
            return Optional.empty();
        }
        if (totals.isEmpty() && !own.isEmpty()) {
            return agreedBy(own).filter(amount -> noneOutshines(own, amount));
        }
        if (totals.isEmpty()) {
            // A price in a sentence may be that of anything, and a subtotal is not all.
            boolean bare = sums.stream()
                    .anyMatch(sum ->
                            (sum.isBare() || page.isInDialog(sum.box())) && !isNamed(sum, PaymentWords.SUBTOTAL));
            return bare ? agreedBy(sums) : Optional.empty();
        }
        return agreedBy(Stream.concat(totals.stream(), own.stream()).toList())
                .filter(amount -> noneOutshines(totals, amount) && noneExceeds(amount));
    }

    private Optional<Money> agreedBy(List<MoneyLabel> stating) {
        List<Optional<Money>> amounts = stating.stream()
                .flatMap(sum -> isReadWhole(sum) ? sum.amounts().stream() : Stream.of(Optional.<Money>empty()))
                .distinct()
                .toList();
        return amounts.size() == 1 ? amounts.get(0).filter(amount -> amount.cents() > 0) : Optional.empty();
    }

    private boolean noneOutshines(List<MoneyLabel> stating, Money amount) {
        double height =
                stating.stream().mapToDouble(sum -> sum.box().height()).max().orElse(0);
        return sums.stream()
                .filter(sum -> sum.box().height() > STANDS_OUT * height)
                .allMatch(sum -> sum.amounts().equals(List.of(Optional.of(amount))));
    }

    /** A higher sum may be the real total, under a name that is not known. */
    private boolean noneExceeds(Money total) {
        return sums.stream()
                .filter(sum -> !isNamed(sum, PaymentWords.SUBTOTAL))
                .flatMap(sum -> sum.amounts().stream().flatMap(Optional::stream))
                .allMatch(other -> other.isWithin(total));
    }

    private boolean isReadWhole(MoneyLabel sum) {
        Box box = sum.box();
        boolean cut = box.left() < EDGE
                || box.right() > 1 - EDGE
                || page.lineOf(sum)
                        .anyMatch(next -> !next.equals(sum)
                                && next.box().gapTo(box) < ADJOINS
                                && next.text().matches(next.box().left() > box.left() ? "[.,]?\\d.*" : ".*\\d[.,]?"));
        // Raised cents, or a lost point, make $499 of $4.99.
        boolean mayHideCents = !CENTS.matcher(sum.text()).find()
                && (UNGROUPED.matcher(sum.text()).find()
                        || (THREE_DIGITS.matcher(sum.text()).find()
                                && sums.stream()
                                        .anyMatch(other ->
                                                CENTS.matcher(other.text()).find())));
        return sum.sure() && sum.isPriced() && !sum.hasFigure() && !cut && !mayHideCents;
    }

    private boolean hasUnreadTotal() {
        return page.labels().stream()
                .filter(label ->
                        label.isShort() && label.mentions(PaymentWords.TOTAL) && !label.mentions(PaymentWords.NOT_OWED))
                .anyMatch(name -> page.lineOf(name).anyMatch(MoneyLabel::hasDigit)
                        && page.lineOf(name).noneMatch(MoneyLabel::isPriced));
    }

    private boolean isOwed(MoneyLabel sum) {
        return !DEDUCTED.matcher(sum.text()).find()
                && (sum.amounts().size() > 1 || namesOf(sum).noneMatch(name -> name.mentions(PaymentWords.NOT_OWED)));
    }

    private boolean isNamed(MoneyLabel sum, Vocabulary name) {
        return namesOf(sum).anyMatch(label -> label.isShort() && label.mentions(name));
    }

    /** Its own words if they name it, or else those on its line, or else those just above it. */
    private Stream<MoneyLabel> namesOf(MoneyLabel sum) {
        if (sum.mentions(PaymentWords.TOTAL) || sum.mentions(PaymentWords.NOT_OWED)) {
            return Stream.of(sum);
        }
        List<MoneyLabel> beside = page.lineOf(sum)
                .filter(label -> label.wording() != Wording.WORDLESS && (label.equals(sum) || !label.hasSum()))
                .toList();
        Stream<MoneyLabel> above = page.labels().stream()
                .filter(label -> label.box().top() < sum.box().top()
                        && sum.box().top() - label.box().top()
                                < NEXT_LINE * label.box().height()
                        && label.box().gapTo(sum.box()) < 0
                        && page.lineOf(label).noneMatch(MoneyLabel::hasSum));
        return beside.stream().anyMatch(label -> label.box().left() < sum.box().left())
                ? beside.stream()
                : Stream.concat(beside.stream(), above);
    }

    private static long digitsOf(MoneyLabel sum) {
        String digits = sum.text().replaceAll("\\D", "");
        return digits.isEmpty() || digits.length() > 15 ? 0 : Long.parseLong(digits);
    }
}
