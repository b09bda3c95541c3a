package io.physiclaw.vision.payment;

import io.physiclaw.common.money.Money;
import io.physiclaw.vision.chat.ChatThread;
import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.keyboard.KeyMap;
import io.physiclaw.vision.layout.Layout;
import java.util.List;
import java.util.Optional;

/**
 * What a screen asks to be paid, and where a touch may pay. The screen's {@link PaymentRisk} is judged first, and then
 * each control on it.
 *
 * @param holds where they overlap, the first counts
 * @param amount what the screen as a whole asks for, unless that is in doubt
 * @param priced whether it shows a sum of money, readable or not, and is no chat
 * @param sells whether it is a bill, a form for paying or a list of prices, and so may have such a control under its
 *     keyboard. A sum in a sentence does not make it one.
 */
public record Checkout(
        List<Hold> holds,
        Optional<Money> amount,
        boolean priced,
        boolean sells,
        boolean asksForPin,
        boolean reportsSuccess) {
    /**
     * Where a touch may pay, order or transfer.
     *
     * @param label empty if the control has none that can be read
     */
    public record Hold(Box box, String label, Optional<Money> amount, Trigger trigger) {}

    public enum Trigger {
        /** Any touch that starts there, except a swipe that scrolls the page. */
        PRESS,
        UPWARD_SWIPE,
        /** Any touch on the keys of a code that authorises a payment. */
        CODE_KEY
    }

    /**
     * @param filled the screen's {@link FilledShapes}
     * @param apps a launcher's icons with their captions
     */
    public static Checkout of(
            Layout layout, List<Box> filled, List<Box> apps, Optional<KeyMap> keyboard, Optional<ChatThread> thread) {
        var page = new PaymentPage(layout, filled, keyboard, thread);
        var due = new AmountDue(page);
        var prompt = new CodePrompt(page, due);
        boolean success = thread.isEmpty() && page.says(PaymentWords.SUCCESS);
        PaymentRisk risk = PaymentRisk.of(page, due, success);
        List<Hold> holds = new HeldAreas(new PayingControls(page, due, risk, success), apps).all(prompt.keys());
        boolean priced = due.showsMoney() && thread.isEmpty();
        boolean sells = thread.isEmpty()
                && (risk == PaymentRisk.BILL
                        || due.listsPrice()
                        || page.namesWayOfPaying()
                        || (priced && !holds.isEmpty()));
        return new Checkout(holds, due.amount(), priced, sells, prompt.asksForPin(), success);
    }
}
