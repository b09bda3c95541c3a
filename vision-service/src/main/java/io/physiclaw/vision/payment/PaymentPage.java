package io.physiclaw.vision.payment;

import io.physiclaw.vision.chat.ChatThread;
import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.keyboard.KeyMap;
import io.physiclaw.vision.layout.Layout;
import io.physiclaw.vision.words.Vocabulary;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A screen's labels and buttons, and the places in which apps put the control that commits. */
final class PaymentPage {
    // Lengths are in the screen's shorter side.
    private static final double TITLE_BAR = 0.17;
    private static final double FOOTER = 0.4;
    private static final double FOOTER_OF_A_DIALOG = 0.22;
    private static final double ABOVE_KEYS = 0.3;

    // These are in widths of the screen.
    private static final double CENTRED = 0.06;
    private static final double LISTS_START_BY = 0.25;
    private static final double ALIGNED = 0.008;
    private static final double WIDEST_LABEL = 0.62;
    private static final double ACTIONS_START = 0.7;

    /** A key's letters may be read with its digit. */
    private static final Pattern DIGIT_KEY = Pattern.compile("\\d\\s*(\\p{L}\\s*){0,4}");

    /** Whole or masked. A masked phone number keeps its first digits. */
    private static final Pattern CARD_NUMBER =
            Pattern.compile("(?<![\\d*•·●])[*•·●]{3,}\\s?\\d{4}(?!\\d)|(?<!\\d)(\\d{4} ){3}\\d{4}(?!\\d)");

    private static final int FEWEST_DIGITS = 5;
    private static final int FEWEST_IN_A_COLUMN = 2;
    private static final int FEWEST_WORDS_OF_A_FULL_LINE = 4;

    /** In heights of a label. */
    private static final double LEADING = 0.6;

    private final Layout layout;
    private final Optional<KeyMap> keyboard;
    private final Optional<ChatThread> thread;
    private final List<MoneyLabel> labels;
    private final List<Button> buttons;

    PaymentPage(Layout layout, List<Box> filled, Optional<KeyMap> keyboard, Optional<ChatThread> thread) {
        this.layout = layout;
        this.keyboard = keyboard;
        this.thread = thread;
        List<MoneyLabel> read = layout.text().stream().map(MoneyLabel::of).toList();
        labels = read.stream()
                .map(label -> onlyOpensCheckout(label, read) ? label.harmless() : label)
                .toList();
        buttons = Button.on(this, filled);
    }

    /** A cart's button cannot pay before a way of paying is chosen, and the page that it opens is guarded in turn. */
    private boolean onlyOpensCheckout(MoneyLabel label, List<MoneyLabel> all) {
        return (PaymentWords.TO_CHECKOUT.isAllOf(label.words())
                        || (PaymentWords.CHECKS_OUT.isAllOf(label.words())
                                && !label.isPriced()
                                && all.stream()
                                        .anyMatch(title ->
                                                isInTitleBar(title.box()) && title.mentions(PaymentWords.CART))))
                && all.stream().noneMatch(PaymentPage::isWayOfPaying);
    }

    private static boolean isWayOfPaying(MoneyLabel label) {
        return label.mentions(PaymentWords.METHOD)
                || CARD_NUMBER.matcher(label.text()).find();
    }

    boolean showsWayOfPaying() {
        return labels.stream().anyMatch(PaymentPage::isWayOfPaying);
    }

    boolean namesWayOfPaying() {
        return labels.stream().anyMatch(label -> label.isShort() && isWayOfPaying(label));
    }

    Layout layout() {
        return layout;
    }

    Optional<KeyMap> keyboard() {
        return keyboard;
    }

    boolean isChat() {
        return thread.isPresent();
    }

    boolean isComposer(Box box) {
        return thread.filter(chat -> chat.composer().field().sharedArea(box) > 0)
                .isPresent();
    }

    boolean isMessage(Box box) {
        return thread.stream()
                .flatMap(chat -> chat.messages().stream())
                .anyMatch(message -> message.box().holdsCentreOf(box));
    }

    List<MoneyLabel> labels() {
        return labels;
    }

    List<Button> buttons() {
        return buttons;
    }

    List<MoneyLabel> labelsIn(Box area) {
        return labels.stream().filter(label -> area.holdsCentreOf(label.box())).toList();
    }

    /** With itself. A dialog's line does not go on in the page beside it. */
    Stream<MoneyLabel> lineOf(MoneyLabel label) {
        return labels.stream()
                .filter(other ->
                        other.box().sharesLineWith(label.box()) && isInDialog(other.box()) == isInDialog(label.box()));
    }

    boolean mentions(Vocabulary vocabulary) {
        return labels.stream().anyMatch(label -> label.mentions(vocabulary));
    }

    /** In a heading or a label, and not in passing. */
    boolean says(Vocabulary vocabulary) {
        return labels.stream().anyMatch(label -> label.isShort() && label.mentions(vocabulary));
    }

    /** Whether the reader got next to no words from it, as from a script that it does not know. */
    boolean isUnread() {
        List<MoneyLabel> worded = labels.stream()
                .filter(label -> label.wording() != Wording.WORDLESS && !(label.hasSum() && label.isBare()))
                .toList();
        List<MoneyLabel> sure = worded.stream().filter(MoneyLabel::sure).toList();
        // One label may be a brand's name, but not a whole line.
        boolean little = sure.size() <= 1
                && sure.stream().allMatch(label -> label.words().size() < FEWEST_WORDS_OF_A_FULL_LINE);
        return (little || 2 * sure.size() <= worded.size()) && !hasDigitKeys();
    }

    /** A pad that was not made out as one still counts. */
    boolean hasDigitKeys() {
        return keyboard.map(keys -> keys.kind() == KeyMap.Kind.NUMBER_PAD)
                .orElseGet(() -> labels.stream()
                                .filter(label -> DIGIT_KEY.matcher(label.text()).matches())
                                .map(label -> label.text().charAt(0))
                                .distinct()
                                .count()
                        >= FEWEST_DIGITS);
    }

    double across(Box box) {
        return box.width() * Math.max(1, layout.aspect());
    }

    double down(Box box) {
        return box.height() / heightOf(1);
    }

    /** A length in the screen's shorter side, as a share of its height. */
    double heightOf(double length) {
        return length * Math.min(1, layout.aspect());
    }

    boolean isCentred(Box box) {
        return Math.abs(box.centre().x() - 0.5) < CENTRED;
    }

    /** As the text of a list or a form does. */
    boolean startsAtLeft(Box box) {
        return box.left() < LISTS_START_BY && (!isCentred(box) || box.width() > WIDEST_LABEL);
    }

    /** As the text beside a list's pictures does. Centred labels that start alike also end alike. */
    boolean standsInColumn(Box box) {
        List<Box> column = labels.stream()
                .map(MoneyLabel::box)
                .filter(other -> !other.equals(box) && Math.abs(other.left() - box.left()) < ALIGNED)
                .toList();
        return box.left() < 0.5
                && column.size() >= FEWEST_IN_A_COLUMN
                && column.stream().anyMatch(other -> Math.abs(other.right() - box.right()) > CENTRED);
    }

    /** Whether it is one line of a sentence that wraps. */
    boolean isProse(MoneyLabel label) {
        return labels.stream().anyMatch(other -> runsOn(label, other) || runsOn(other, label));
    }

    private static boolean runsOn(MoneyLabel line, MoneyLabel next) {
        Box upper = line.box();
        return line.words().size() >= FEWEST_WORDS_OF_A_FULL_LINE
                && next.text().matches("\\p{Ll}.*")
                && next.box().top() > upper.centre().y()
                && next.box().top() - upper.bottom() < LEADING * upper.height()
                && next.box().gapTo(upper) < 0;
    }

    boolean isInTitleBar(Box box) {
        return box.centre().y() < layout.statusBar().bottom() + heightOf(TITLE_BAR);
    }

    boolean isTopRight(Box box) {
        return isInTitleBar(box) && box.centre().x() > ACTIONS_START;
    }

    boolean isInDialog(Box box) {
        return layout.dialog().filter(dialog -> dialog.holdsCentreOf(box)).isPresent();
    }

    boolean isKey(Box box) {
        return keyboard.filter(keys -> keys.area().holdsCentreOf(box)).isPresent();
    }

    boolean isInFooter(Box box) {
        return footer().holdsCentreOf(box);
    }

    /** The bottom of what takes touches: of a dialog, of the part above a keyboard, or of the screen. */
    Box footer() {
        return layout.dialog()
                .filter(dialog -> dialog.bottom() < 1 - heightOf(FOOTER_OF_A_DIALOG))
                .map(dialog -> new Box(
                        dialog.left(), dialog.bottom() - heightOf(FOOTER_OF_A_DIALOG), dialog.right(), dialog.bottom()))
                .or(() -> keyboard.map(keys -> new Box(0, keys.area().top() - heightOf(ABOVE_KEYS), 1, 1)))
                .orElseGet(() -> new Box(0, 1 - Math.min(0.25, heightOf(FOOTER)), 1, 1));
    }
}
