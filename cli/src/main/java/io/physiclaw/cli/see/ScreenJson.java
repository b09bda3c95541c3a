package io.physiclaw.cli.see;

import static io.physiclaw.cli.see.Readings.lowerCase;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.physiclaw.common.money.Money;
import io.physiclaw.proto.vision.Box;
import io.physiclaw.proto.vision.ChatThread;
import io.physiclaw.proto.vision.Checkout;
import io.physiclaw.proto.vision.Point;
import io.physiclaw.proto.vision.Screen;
import java.util.TreeMap;

/** The {@code screen} object of {@code see --json}. A part is left out where the screen has no such thing. */
final class ScreenJson {
    private static final JsonNodeFactory JSON = JsonNodeFactory.instance;

    private ScreenJson() {}

    static ObjectNode of(Screen screen) {
        ObjectNode json = JSON.objectNode().put("kind", lowerCase(screen.getKind()));
        if (screen.getSideways()) {
            json.put("sideways", true);
        } else {
            json.set("status_bar", box(screen.getStatusBar()));
        }
        if (screen.hasOverlay()) {
            json.set(
                    lowerCase(screen.getOverlay().getKind()),
                    box(screen.getOverlay().getBox()));
        }
        screen.getControlsList()
                .forEach(control -> json.withArray("controls")
                        .addObject()
                        .put("kind", lowerCase(control.getKind()))
                        .put("label", control.getLabel())
                        .set("bbox", box(control.getBox())));
        screen.getAppsList()
                .forEach(app -> json.withArray("apps")
                        .addObject()
                        .put("name", app.getName())
                        .set("point", centre(app.getIcon())));
        if (screen.hasKeyboard()) {
            json.set("keyboard", box(screen.getKeyboard().getArea()));
        }
        if (screen.getKeyboard().hasEnter()) {
            json.set("enter", point(screen.getKeyboard().getEnter()));
        }
        new TreeMap<>(screen.getKeyboard().getKeysMap())
                .forEach((key, at) -> json.withObjectProperty("keys").set(key, point(at)));
        if (screen.hasThread()) {
            json.set("thread", thread(screen.getThread()));
        }
        screen.getCheckout().getHoldsList().stream()
                .filter(hold -> hold.getTrigger() != Checkout.Hold.Trigger.UPWARD_SWIPE)
                .forEach(hold -> json.withArray("pays")
                        .addObject()
                        .put("label", hold.getLabel())
                        .put("amount", hold.hasAmount() ? amount(hold.getAmount()) : null)
                        .set("bbox", box(hold.getBox())));
        return json;
    }

    static ArrayNode box(Box box) {
        return JSON.arrayNode()
                .add(round(box.getLeft()))
                .add(round(box.getTop()))
                .add(round(box.getRight()))
                .add(round(box.getBottom()));
    }

    static double round(double fraction) {
        return Math.round(fraction * 10_000) / 10_000.0;
    }

    private static String amount(Checkout.Amount amount) {
        return new Money(amount.getCurrency(), amount.getCents()).toString();
    }

    private static ObjectNode thread(ChatThread thread) {
        ObjectNode json = JSON.objectNode().put("title", thread.getTitle());
        ArrayNode messages = json.putArray("messages");
        thread.getMessagesList()
                .forEach(message -> messages.addObject()
                        .put("side", message.getIncoming() ? "in" : "out")
                        .put("text", message.getText())
                        .set("bbox", box(message.getBox())));
        ChatThread.Composer composer = thread.getComposer();
        json.put("draft", composer.getDraft()).set("field", box(composer.getField()));
        if (composer.hasSend()) {
            json.set("send", box(composer.getSend()));
        }
        return json;
    }

    private static ArrayNode centre(Box box) {
        return JSON.arrayNode()
                .add(round((box.getLeft() + box.getRight()) / 2))
                .add(round((box.getTop() + box.getBottom()) / 2));
    }

    private static ArrayNode point(Point point) {
        return JSON.arrayNode().add(round(point.getX())).add(round(point.getY()));
    }
}
