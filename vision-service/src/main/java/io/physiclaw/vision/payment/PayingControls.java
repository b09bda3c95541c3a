package io.physiclaw.vision.payment;

import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.listing.Element;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Decides which controls may pay, given the screen's risk. It goes by a control's words, or else by its looks. */
record PayingControls(PaymentPage page, AmountDue due, PaymentRisk risk, boolean reportsSuccess) {
    // Lengths are in the screen's shorter side.
    private static final double SMALL = 0.27;
    private static final double WIDE = 0.6;
    private static final double LARGEST_ICON = 0.2;

    private static final int LONGEST_TERSE_LABEL = 3;

    private static final Set<String> COMMITTING_ICONS = Set.of("check", "send", "fingerprint");
    private static final Set<String> AMBIGUOUS_ICONS = Set.of("", "forward", "card", "wallet", "lock", "flash", "up");

    boolean includes(Button button) {
        Wording wording = button.wording();
        Box box = button.box();
        boolean priced = button.labels().stream().anyMatch(MoneyLabel::isPriced);
        if (wording == Wording.HARMLESS || wording.isAtLeast(Wording.PAYS)) {
            return wording != Wording.HARMLESS;
        }
        if (page.isChat()) {
            // Bubbles keep to one side. A checkout that was taken for a chat must still be guarded.
            boolean centred =
                    button.prominent() && page.isCentred(box) && button.labels().size() == 1;
            return !page.isComposer(box)
                    && ((centred
                                    && risk != PaymentRisk.NONE
                                    && button.labels().get(0).isShort())
                            || (wording == Wording.SPEAKS_OF_PAYING && !page.isMessage(box)));
        }
        if (wording == Wording.SPEAKS_OF_PAYING || (wording == Wording.CONFIRMS && isAskedToConfirm())) {
            return true;
        }
        boolean large = page.across(box) >= SMALL;
        // What stands out amid a catalogue, or before any price, is an advertisement or a filter.
        boolean main = !page.isInTitleBar(box)
                && (risk == PaymentRisk.BILL || page.isInFooter(box) || (!due.isCatalogue() && !due.startsBelow(box)))
                && ((large && (button.prominent() || page.isInFooter(box))) || page.across(box) >= WIDE);
        if (button.labels().isEmpty()) {
            // A picture is seldom flat and oblong.
            boolean oblong = page.across(box) > 2 * page.down(box);
            boolean placed = risk == PaymentRisk.BILL || page.isCentred(box) || page.isInFooter(box) || page.isUnread();
            return (risk.isAtLeast(PaymentRisk.FIGURES) && oblong && placed && main)
                    || (risk == PaymentRisk.BILL && page.isInFooter(box) && !bearsHarmlessIcon(box));
        }
        boolean unknown = wording.isAtLeast(Wording.UNKNOWN) && !(reportsSuccess && wording == Wording.CONFIRMS);
        boolean figured = button.labels().stream().anyMatch(MoneyLabel::hasFigure);
        boolean buying = wording.isAtLeast(Wording.MAY_PAY);
        return switch (risk) {
            case NONE ->
                wording == Wording.ORDERS && (main || button.labels().stream().anyMatch(this::isBesideCancel));
            case FIGURES -> buying || (main && button.isUnread()) || (figured && (main || button.prominent()));
            case PRICES -> buying || priced || (main && (unknown || figured));
            case BILL ->
                buying
                        || priced
                        || (main && (figured || wording != Wording.WORDLESS))
                        || (unknown && (page.isInFooter(box) || page.isTopRight(box) || standsAlone(button)));
        };
    }

    /** For a label on no button that was found: a link, a dialog's choice, or a pale button. */
    boolean includes(MoneyLabel label) {
        Box box = label.box();
        Wording wording = label.wording();
        boolean title = page.isInTitleBar(box) && !page.isTopRight(box);
        if (wording == Wording.HARMLESS || title || !label.isShort()) {
            return false;
        }
        if (risk != PaymentRisk.BILL
                && !wording.isAtLeast(Wording.PAYS)
                && (page.isProse(label) || speaksInPassing(label))) {
            return false;
        }
        boolean listed = page.startsAtLeft(box) || (risk != PaymentRisk.BILL && page.standsInColumn(box));
        if (listed && isChoiceOfMethod(label)) {
            return false;
        }
        if (wording.isAtLeast(Wording.PAYS) || page.isChat()) {
            return wording.isAtLeast(Wording.PAYS);
        }
        boolean closing = (page.isInFooter(box) && !listed && !page.isKey(box)) || isBesideCancel(label);
        return switch (wording) {
            case SPEAKS_OF_PAYING ->
                risk == PaymentRisk.BILL
                        || label.isPriced()
                        || closing
                        || (!listed && (risk != PaymentRisk.NONE || page.isCentred(box)));
            case ORDERS, MAY_PAY ->
                risk == PaymentRisk.NONE
                        ? wording == Wording.ORDERS && isBesideCancel(label)
                        : !listed
                                || label.isPriced()
                                || (risk == PaymentRisk.BILL && wording == Wording.ORDERS && !namesSum(label));
            case CONFIRMS -> isAskedToConfirm() || (risk == PaymentRisk.PRICES && !reportsSuccess && closing);
            case ROUTINE -> risk == PaymentRisk.BILL && ((closing && page.isCentred(box)) || page.isTopRight(box));
            case WORDLESS ->
                label.isPriced()
                        && ((risk == PaymentRisk.BILL && page.isCentred(box) && box.top() > due.end())
                                || (page.isInFooter(box)
                                        && page.isCentred(box)
                                        && page.lineOf(label).count() == 1)
                                || (!listed && page.mentions(PaymentWords.STORE)));
            default ->
                risk == PaymentRisk.BILL
                        ? (closing && !namesSum(label))
                                || page.isTopRight(box)
                                || (page.isCentred(box) && box.top() > due.end())
                        : risk == PaymentRisk.PRICES && closing && (isBesideCancel(label) || isAloneInMiddle(label));
        };
    }

    boolean includes(Element icon) {
        Box box = icon.box();
        boolean placed = page.isInFooter(box) || page.isTopRight(box);
        if (page.isChat() || !placed || page.isKey(box) || page.across(box) > LARGEST_ICON) {
            return false;
        }
        if (COMMITTING_ICONS.contains(icon.label())) {
            return risk == PaymentRisk.BILL
                    || (risk != PaymentRisk.NONE && page.keyboard().isPresent());
        }
        // Beside text, it is a row's picture or its chevron.
        return risk == PaymentRisk.BILL
                && !isHarmless(icon)
                && (page.isTopRight(box)
                        || page.labels().stream().noneMatch(label -> label.box().sharesLineWith(box)));
    }

    /** Whether the control that pays may be one that was neither read nor seen. */
    boolean mayBeUnseen() {
        return !page.isChat()
                && (risk == PaymentRisk.BILL || (risk != PaymentRisk.NONE && page.isUnread() && !due.isCatalogue()));
    }

    /** Whether a keyboard's Go key may submit a payment. */
    boolean includesEnter() {
        return risk == PaymentRisk.BILL && !page.isChat();
    }

    static boolean isHarmless(Element icon) {
        return !COMMITTING_ICONS.contains(icon.label()) && !AMBIGUOUS_ICONS.contains(icon.label());
    }

    private boolean isAskedToConfirm() {
        boolean question =
                page.labels().stream().anyMatch(label -> label.isQuestion() && label.mentions(PaymentWords.PAYS));
        return !reportsSuccess
                && (risk == PaymentRisk.BILL
                        || question
                        || (risk != PaymentRisk.NONE && page.mentions(PaymentWords.PAYS)));
    }

    /** A control's verb comes first or last, unless it follows a word that confirms. */
    private static boolean speaksInPassing(MoneyLabel label) {
        List<String> words = label.words();
        return label.wording() == Wording.SPEAKS_OF_PAYING
                && Stream.of(PaymentWords.PAYS, PaymentWords.CONFIRMS, PaymentWords.DEAL, PaymentWords.ORDERS)
                        .noneMatch(verb -> verb.opens(words) || verb.closes(words))
                && words.size() > LONGEST_TERSE_LABEL;
    }

    /** A row such as "Pay with PayPal" only chooses, where a button below it pays. */
    private boolean isChoiceOfMethod(MoneyLabel label) {
        return page.mentions(PaymentWords.METHOD)
                && page.buttons().stream()
                        .anyMatch(button -> button.prominent()
                                && button.wording().isAtLeast(Wording.SPEAKS_OF_PAYING)
                                && button.box().top() > label.box().bottom());
    }

    private boolean isBesideCancel(MoneyLabel label) {
        return page.lineOf(label).count() == 2
                && !page.isInTitleBar(label.box())
                && page.lineOf(label).anyMatch(other -> PaymentWords.DISMISSES.opens(other.words()));
    }

    private boolean isAloneInMiddle(MoneyLabel label) {
        return page.isCentred(label.box()) && page.lineOf(label).count() == 1;
    }

    private boolean namesSum(MoneyLabel label) {
        return label.mentions(PaymentWords.TOTAL) || label.mentions(PaymentWords.NOT_OWED);
    }

    /** Sizes, tips and filters come several to a line. */
    private boolean standsAlone(Button button) {
        return (button.prominent()
                        || (page.across(button.box()) >= SMALL && button.box().top() > due.end()))
                && page.buttons().stream()
                                .filter(other -> other.box().sharesLineWith(button.box()))
                                .count()
                        < 3;
    }

    private boolean bearsHarmlessIcon(Box box) {
        return page.layout().icons().stream().anyMatch(icon -> box.holdsCentreOf(icon.box()) && isHarmless(icon))
                && page.across(box) < LARGEST_ICON;
    }
}
