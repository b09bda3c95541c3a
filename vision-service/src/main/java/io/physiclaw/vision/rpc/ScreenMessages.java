package io.physiclaw.vision.rpc;

import static io.physiclaw.vision.rpc.VisionMessages.box;

import io.physiclaw.common.money.Money;
import io.physiclaw.proto.vision.ChatThread;
import io.physiclaw.proto.vision.Checkout;
import io.physiclaw.proto.vision.Control;
import io.physiclaw.proto.vision.KeyMap;
import io.physiclaw.proto.vision.Lock;
import io.physiclaw.proto.vision.Overlay;
import io.physiclaw.proto.vision.Point;
import io.physiclaw.proto.vision.Screen;
import io.physiclaw.vision.image.Spot;
import io.physiclaw.vision.system.LockScreen;

/** Converts the model of a screen to the contract's messages. */
final class ScreenMessages {
    private ScreenMessages() {}

    static Screen screen(io.physiclaw.vision.screen.Screen screen) {
        var message = Screen.newBuilder()
                .setKind(Screen.Kind.valueOf(screen.kind().name()))
                .setStatusBar(box(screen.layout().statusBar()))
                .setLock(lock(screen.lock()));
        screen.layout()
                .controls()
                .forEach(control -> message.addControlsBuilder()
                        .setKind(Control.Kind.valueOf(control.kind().name()))
                        .setLabel(control.label())
                        .setBox(box(control.box())));
        screen.apps()
                .forEach(app -> message.addAppsBuilder().setName(app.name()).setIcon(box(app.icon())));
        screen.layout()
                .overlay()
                .ifPresent(overlay -> message.getOverlayBuilder()
                        .setKind(Overlay.Kind.valueOf(overlay.kind().name()))
                        .setBox(box(overlay.box())));
        screen.keyboard().map(ScreenMessages::keyboard).ifPresent(message::setKeyboard);
        screen.thread().map(ScreenMessages::thread).ifPresent(message::setThread);
        return message.setCheckout(checkout(screen.checkout())).build();
    }

    private static Lock lock(LockScreen lock) {
        var message = Lock.newBuilder()
                .setAsksForPasscode(lock.asksForPasscode())
                .setHasKeypad(lock.hasKeypad())
                .addAllHints(VisionMessages.boxes(lock.hints()));
        lock.cancel().map(VisionMessages::box).ifPresent(message::setCancel);
        return message.build();
    }

    private static KeyMap keyboard(io.physiclaw.vision.keyboard.KeyMap keyboard) {
        var message = KeyMap.newBuilder()
                .setKind(KeyMap.Kind.valueOf(keyboard.kind().name()))
                .setArea(box(keyboard.area()));
        keyboard.enter().map(ScreenMessages::point).ifPresent(message::setEnter);
        keyboard.keys().forEach((key, spot) -> message.putKeys(key, point(spot)));
        return message.build();
    }

    private static ChatThread thread(io.physiclaw.vision.chat.ChatThread thread) {
        var message = ChatThread.newBuilder().setTitle(thread.title());
        thread.messages()
                .forEach(each -> message.addMessagesBuilder()
                        .setIncoming(each.incoming())
                        .setText(each.text())
                        .setBox(box(each.box())));
        var composer = message.getComposerBuilder()
                .setField(box(thread.composer().field()))
                .setDraft(thread.composer().draft());
        thread.composer().send().ifPresent(send -> composer.setSend(box(send)));
        return message.build();
    }

    private static Checkout checkout(io.physiclaw.vision.payment.Checkout checkout) {
        var message = Checkout.newBuilder()
                .setPriced(checkout.priced())
                .setSells(checkout.sells())
                .setAsksForPin(checkout.asksForPin())
                .setReportsSuccess(checkout.reportsSuccess());
        checkout.amount().map(ScreenMessages::amount).ifPresent(message::setAmount);
        checkout.holds().forEach(hold -> {
            Checkout.Hold.Builder held = message.addHoldsBuilder()
                    .setBox(box(hold.box()))
                    .setLabel(hold.label())
                    .setTrigger(Checkout.Hold.Trigger.valueOf(hold.trigger().name()));
            hold.amount().map(ScreenMessages::amount).ifPresent(held::setAmount);
        });
        return message.build();
    }

    private static Checkout.Amount amount(Money money) {
        return Checkout.Amount.newBuilder()
                .setCurrency(money.currency())
                .setCents(money.cents())
                .build();
    }

    static Point point(Spot spot) {
        return Point.newBuilder().setX(spot.x()).setY(spot.y()).build();
    }
}
