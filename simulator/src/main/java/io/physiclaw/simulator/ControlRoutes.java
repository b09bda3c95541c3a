package io.physiclaw.simulator;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.physiclaw.simulator.control.MjpegStream;
import io.physiclaw.simulator.control.Route;
import java.util.LinkedHashMap;
import java.util.Map;

/** The simulator's HTTP interface. */
final class ControlRoutes {
    static final String CAMERA = "/camera.mjpg";
    private static final int LARGEST_PICTURE_BYTES = 20 << 20;
    private static final int LONGEST_URL_BYTES = 4096;

    private record Rig(String armPort, String cameraSource, RigFlaws flaws) {}

    private ControlRoutes() {}

    static Map<String, Route> of(Simulator simulator) {
        Hands hands = simulator.hands();
        Faults faults = simulator.faults();
        var rig = new Rig(simulator.armPort(), simulator.cameraSource(), simulator.flaws());
        Map<String, Route> routes = new LinkedHashMap<>();
        routes.put("GET /rig", call -> call.answer(rig));
        routes.put("GET /truth", call -> call.answer(simulator.truth()));
        routes.put("GET " + CAMERA, call -> MjpegStream.serve(call, simulator.watch()));
        routes.put("POST /show", call -> simulator.show(call.body(LARGEST_PICTURE_BYTES)));
        routes.put("DELETE /show", call -> simulator.stopShowing());
        routes.put("POST /hands/open-page", call -> hands.openPage(new String(call.body(LONGEST_URL_BYTES), UTF_8)));
        routes.put("POST /hands/place-tip", call -> hands.placeTip());
        routes.put("POST /hands/go-home", call -> hands.goHome());
        routes.put("GET /faults", call -> call.answer(faults.names()));
        for (String name : faults.names()) {
            routes.put("POST /faults/" + name, call -> faults.inject(name));
            routes.put("DELETE /faults/" + name, call -> faults.clear(name));
        }
        return routes;
    }
}
