package io.physiclaw.simulator;

import io.physiclaw.simulator.control.MjpegStream;
import io.physiclaw.simulator.control.Route;
import io.physiclaw.simulator.world.Fraction;
import java.util.LinkedHashMap;
import java.util.Map;

/** The simulator's HTTP interface. */
final class ControlRoutes {
    static final String CAMERA = "/camera.mjpg";
    private static final int LARGEST_PICTURE_BYTES = 20 << 20;

    private record Rig(String armPort, String cameraSource, RigFlaws flaws) {}

    private record Shortcuts(String screenshotUrl, String clipboardUrl) {}

    private record Notification(String app, String from, String text) {}

    private record Writing(String app, String text) {}

    private record Message(String from, String text) {}

    private ControlRoutes() {}

    static Map<String, Route> of(Simulator simulator) {
        Hands hands = simulator.hands();
        Faults faults = simulator.faults();
        var rig = new Rig(simulator.armPort(), simulator.cameraSource(), simulator.flaws());
        Map<String, Route> routes = new LinkedHashMap<>();
        routes.put("GET /rig", call -> call.answer(rig));
        routes.put("GET /truth", call -> call.answer(simulator.truth()));
        routes.put(
                "POST /truth/hidden",
                call -> call.answer(simulator.truth().hidden().contains(call.json(Fraction.class, "[0.5, 0.5]"))));
        routes.put("GET " + CAMERA, call -> MjpegStream.serve(call, simulator.watch()));
        routes.put("POST /show", call -> simulator.show(call.body(LARGEST_PICTURE_BYTES)));
        routes.put("DELETE /show", call -> simulator.stopShowing());
        routes.put("POST /hands/open-page", call -> hands.openPage(call.text()));
        routes.put("POST /hands/place-tip", call -> hands.placeTip());
        routes.put("POST /hands/go-home", call -> hands.goHome());
        routes.put("POST /hands/add-page-to-home", call -> hands.addPageToHome(call.text()));
        routes.put("POST /hands/keyboard", call -> hands.chooseKeyboard(call.text()));
        routes.put("POST /hands/language", call -> hands.chooseLanguage(call.text()));
        routes.put("POST /hands/clear-text", call -> hands.clearText());
        routes.put("POST /hands/reset-apps", call -> hands.resetApps());
        routes.put("POST /hands/install-shortcuts", call -> {
            Shortcuts addresses =
                    call.json(Shortcuts.class, "{\"screenshot_url\": \"http://…\", \"clipboard_url\": \"http://…\"}");
            hands.installShortcuts(addresses.screenshotUrl, addresses.clipboardUrl);
        });
        routes.put("POST /hands/passcode", call -> hands.setPasscode(call.text()));
        routes.put("POST /hands/lock", call -> hands.lock());
        routes.put("POST /hands/auto-lock", call -> hands.setAutoLock(call.json(Integer.class, "30")));
        routes.put("POST /hands/message", call -> {
            Message message = call.json(Message.class, "{\"from\": \"Family\", \"text\": \"Hello\"}");
            hands.message(message.from, message.text);
        });
        routes.put("POST /hands/notify", call -> {
            Notification sent =
                    call.json(Notification.class, "{\"app\": \"Chats\", \"from\": \"Mum\", \"text\": \"Hello\"}");
            hands.message(sent.app, sent.from, sent.text);
        });
        routes.put("POST /hands/write", call -> {
            Writing writing = call.json(Writing.class, "{\"app\": \"Notes\", \"text\": \"Hello\"}");
            hands.write(writing.app, writing.text);
        });
        routes.put("GET /faults", call -> call.answer(faults.names()));
        for (String name : faults.names()) {
            routes.put("POST /faults/" + name, call -> faults.inject(name));
            routes.put("DELETE /faults/" + name, call -> faults.clear(name));
        }
        return routes;
    }
}
