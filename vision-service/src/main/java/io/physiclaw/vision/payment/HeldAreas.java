package io.physiclaw.vision.payment;

import io.physiclaw.common.money.Money;
import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.image.Spot;
import io.physiclaw.vision.keyboard.KeyMap;
import io.physiclaw.vision.listing.Element;
import io.physiclaw.vision.payment.Checkout.Hold;
import io.physiclaw.vision.payment.Checkout.Trigger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gives each of the {@link PayingControls} its extent: as far as its button might reach, less what is plainly harmless. */
final class HeldAreas {
    // Lengths are in the screen's shorter side.
    /** The aim's error, and the slack that a phone gives a touch. */
    private static final double SLACK = 0.015;

    /** From a label to the top or bottom of a button that was not found. */
    private static final double REACH = 0.07;

    private static final double HALF_A_KEY = 0.09;

    // These are in widths of the screen.
    private static final double APART = 0.04;

    /** A wider button may be the track of a slider, whose thumb lies beside it. */
    private static final double WIDE = 0.5;

    /** The swipe that goes back starts outside it. */
    private static final double MARGIN = 0.025;

    private final PaymentPage page;
    private final AmountDue due;
    private final PaymentRisk risk;
    private final PayingControls controls;

    /** Tabs and apps, which only lead to another screen. */
    private final List<Box> navigation;

    HeldAreas(PayingControls controls, List<Box> apps) {
        this.controls = controls;
        page = controls.page();
        due = controls.due();
        risk = controls.risk();
        navigation = Stream.concat(TabBars.on(page).stream(), apps.stream()).toList();
    }

    /** @param codeKeys where the keys of a payment's code are, if one is asked for */
    List<Hold> all(Optional<Box> codeKeys) {
        List<Button> buttons = page.buttons().stream()
                .filter(button -> controls.includes(button) && !navigates(button.box(), button.wording()))
                .toList();
        List<MoneyLabel> labels = page.labels().stream()
                .filter(label -> controls.includes(label) && !navigates(label.box(), label.wording()))
                .filter(label ->
                        isOnNone(label.box(), label.wording().isAtLeast(Wording.CONFIRMS) ? buttons : page.buttons()))
                .sorted(Comparator.comparing(MoneyLabel::wording))
                .toList();
        List<Box> icons = page.layout().icons().stream()
                .filter(icon -> controls.includes(icon) && !navigates(icon.box(), Wording.UNKNOWN))
                .map(Element::box)
                .filter(icon -> isOnNone(icon, buttons))
                .toList();
        List<Box> passing = passing(buttons, labels, icons);

        List<Hold> holds = new ArrayList<>();
        codeKeys.ifPresent(keys -> holds.addAll(
                hold(keys, List.of(), Trigger.CODE_KEY, harmlessLabels().toList())));
        // A label's own place comes before another's reach, so that the owner is told of the right control.
        labels.forEach(label -> holds.addAll(press(grown(label.box(), SLACK), List.of(label), List.of())));
        buttons.forEach(
                button -> holds.addAll(press(extentOf(button), button.labels(), besideLabelsOf(button, passing))));
        labels.forEach(label -> holds.addAll(press(reachOf(label), List.of(label), clearOf(label.box(), passing))));
        icons.forEach(icon -> holds.addAll(press(grown(icon, 2 * SLACK), List.of(), List.of())));
        enterKey().ifPresent(key -> holds.addAll(press(key, List.of(), List.of())));
        if (controls.mayBeUnseen() && !isPayingControlKnown(buttons, labels)) {
            holds.addAll(press(
                    belowBill(),
                    List.of(),
                    Stream.concat(passing.stream(), listRows()).toList()));
        }
        page.labels().stream()
                .filter(this::asksForUpwardSwipe)
                .forEach(label -> holds.addAll(hold(Box.WHOLE, List.of(label), Trigger.UPWARD_SWIPE, List.of())));
        return holds;
    }

    /** What is known not to pay, and is left out of every hold that reaches over it. */
    private List<Box> passing(List<Button> held, List<MoneyLabel> heldLabels, List<Box> heldIcons) {
        Stream<Box> buttons = page.buttons().stream()
                .filter(button -> !held.contains(button) && !button.labels().isEmpty())
                .filter(button -> button.labels().stream().noneMatch(heldLabels::contains))
                .filter(button -> held.stream()
                        .noneMatch(other -> other.box().sharedArea(button.box())
                                > other.box().area() / 4))
                .map(Button::box);
        Stream<Box> icons = page.layout().icons().stream()
                .filter(icon -> PayingControls.isHarmless(icon) || (page.isChat() && !heldIcons.contains(icon.box())))
                .filter(icon -> isOnNone(icon.box(), held))
                .map(icon -> grown(icon.box(), SLACK));
        Stream<Box> send = page.labels().stream()
                .filter(label -> page.isChat() && !heldLabels.contains(label))
                .map(MoneyLabel::box);
        return Stream.of(
                        buttons,
                        icons,
                        send,
                        harmlessLabels(),
                        navigation.stream(),
                        page.keyboard().map(KeyMap::area).stream())
                .flatMap(boxes -> boxes)
                .toList();
    }

    private Stream<Box> harmlessLabels() {
        return page.labels().stream()
                .filter(label -> label.wording() == Wording.HARMLESS)
                .map(label -> grown(label.box(), SLACK));
    }

    /** The lines of a list or a form whose text could be read. Other words on such a line may be an alert's choice. */
    private Stream<Box> listRows() {
        return page.labels().stream()
                .filter(label -> label.sure() && label.wording() != Wording.WORDLESS && page.startsAtLeft(label.box()))
                .filter(label -> !label.mentions(PaymentWords.TOTAL))
                .map(label -> page.lineOf(label)
                                .anyMatch(other ->
                                        !other.equals(label) && !other.hasDigit() && other.wording() == Wording.UNKNOWN)
                        ? grown(label.box(), SLACK)
                        : label.box().grown(1, page.heightOf(SLACK)));
    }

    /** A button's second line is part of it, whatever it says. Its other half is not. */
    private List<Box> besideLabelsOf(Button button, List<Box> passing) {
        List<Box> own = button.labels().stream()
                .filter(label -> label.wording() != Wording.HARMLESS)
                .map(MoneyLabel::box)
                .toList();
        return passing.stream()
                .filter(box -> !button.box().holdsCentreOf(box)
                        || (!own.isEmpty() && own.stream().allMatch(label -> label.gapTo(box) > 0)))
                .filter(box -> !box.holdsCentreOf(button.box()) || button.box().holdsCentreOf(box))
                .toList();
    }

    private static List<Box> clearOf(Box label, List<Box> passing) {
        return passing.stream().filter(box -> !box.holdsCentreOf(label)).toList();
    }

    private Box extentOf(Button button) {
        Box box = grown(button.box(), SLACK);
        return box.width() > WIDE ? new Box(MARGIN, box.top(), 1 - MARGIN, box.bottom()) : box;
    }

    /** All of its line, as far as the next words. */
    private Box reachOf(MoneyLabel label) {
        Box box = label.box().grown(0, page.heightOf(REACH));
        List<Box> others = page.lineOf(label)
                .filter(other -> other.wording() != Wording.WORDLESS && !other.hasDigit())
                .map(MoneyLabel::box)
                .filter(other -> other.gapTo(box) > APART)
                .toList();
        double left = others.stream()
                .mapToDouble(other -> other.right() + SLACK)
                .filter(edge -> edge < box.left())
                .max()
                .orElse(page.isInTitleBar(label.box()) ? box.left() - REACH : MARGIN);
        double right = others.stream()
                .mapToDouble(other -> other.left() - SLACK)
                .filter(edge -> edge > box.right())
                .min()
                .orElse(1 - MARGIN);
        return new Box(left, box.top(), right, box.bottom());
    }

    /** A number pad's lies beside its digits, and may be as tall as they are. */
    private Optional<Box> enterKey() {
        return page.keyboard().filter(any -> controls.includesEnter()).flatMap(keyboard -> {
            Box keys = keyboard.area();
            if (keyboard.kind() == KeyMap.Kind.NUMBER_PAD && keys.right() < 1 - HALF_A_KEY) {
                return Optional.of(new Box(keys.right(), keys.top() + keys.height() / 4, 1, keys.bottom()));
            }
            return keyboard.enter()
                    .or(() -> Optional.of(new Spot(keys.right() - HALF_A_KEY, keys.bottom() - page.heightOf(REACH)))
                            .filter(any -> keyboard.kind() != KeyMap.Kind.NUMBER_PAD))
                    .map(key -> Box.at(key).grown(1.5 * HALF_A_KEY, page.heightOf(REACH)));
        });
    }

    private boolean isPayingControlKnown(List<Button> buttons, List<MoneyLabel> labels) {
        return page.labels().stream()
                        .anyMatch(label ->
                                label.wording() == Wording.HARMLESS && PaymentWords.PAYS.isAllOf(label.words()))
                || buttons.stream().anyMatch(button -> button.prominent() || !button.isUnread())
                || labels.stream()
                        .anyMatch(label ->
                                label.wording().isAtLeast(Wording.PAYS) || label.wording() == Wording.CONFIRMS);
    }

    /** Where the control must be, if it could not be made out. */
    private Box belowBill() {
        Box footer = page.footer();
        return new Box(
                Math.max(MARGIN, footer.left()),
                Math.min(footer.top(), due.end()),
                Math.min(1 - MARGIN, footer.right()),
                footer.bottom());
    }

    private boolean asksForUpwardSwipe(MoneyLabel label) {
        return label.mentions(PaymentWords.SLIDES)
                && label.mentions(PaymentWords.UPWARD)
                && (label.wording() == Wording.SLIDES
                        || (risk != PaymentRisk.NONE && label.mentions(PaymentWords.CONFIRMS)));
    }

    private boolean navigates(Box box, Wording wording) {
        return !wording.isAtLeast(Wording.PAYS) && navigation.stream().anyMatch(area -> area.holdsCentreOf(box));
    }

    private static boolean isOnNone(Box box, List<Button> buttons) {
        return buttons.stream().noneMatch(button -> button.box().holdsCentreOf(box));
    }

    private Box grown(Box box, double length) {
        return box.grown(length / Math.max(1, page.layout().aspect()), page.heightOf(length));
    }

    private List<Hold> press(Box area, List<MoneyLabel> control, List<Box> except) {
        return hold(area, control, Trigger.PRESS, except);
    }

    private List<Hold> hold(Box area, List<MoneyLabel> control, Trigger trigger, List<Box> except) {
        // An unsure reading differs from view to view, and an approval is for one label.
        String label = control.stream()
                .filter(part -> part.sure() || part.wording().isAtLeast(Wording.CONFIRMS))
                .filter(part -> part.wording() != Wording.HARMLESS)
                .map(MoneyLabel::text)
                .collect(Collectors.joining(" "));
        Optional<Money> amount = due.amountFor(control);
        List<Box> parts = List.of(area);
        for (Box hole : except) {
            parts = parts.stream().flatMap(part -> part.without(hole).stream()).toList();
        }
        return parts.stream()
                .map(part -> new Hold(part, label, amount, trigger))
                .toList();
    }
}
