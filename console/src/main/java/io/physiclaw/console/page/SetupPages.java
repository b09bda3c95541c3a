package io.physiclaw.console.page;

import static io.physiclaw.console.link.ServiceClient.NOTHING;

import io.physiclaw.common.Problem;
import io.physiclaw.console.drawing.ErrorChart;
import io.physiclaw.console.drawing.QrDrawing;
import io.physiclaw.console.link.ServiceClient;
import io.physiclaw.console.web.Routes;
import io.physiclaw.console.web.Site;
import io.physiclaw.console.web.WebReply;
import io.physiclaw.console.web.WebRequest;
import io.physiclaw.console.work.SetupRun;
import io.physiclaw.proto.aids.Aim;
import io.physiclaw.proto.aids.SetupAidsGrpc;
import io.physiclaw.proto.arm.DeviceStatus;
import io.physiclaw.proto.arm.HardwareChoice;
import io.physiclaw.proto.arm.HardwareList;
import io.physiclaw.proto.orchestrator.Navigation;
import io.physiclaw.proto.orchestrator.NavigationChoice;
import io.physiclaw.proto.orchestrator.RigStatus;
import io.physiclaw.proto.orchestrator.SetupGrpc;
import io.physiclaw.proto.orchestrator.SetupGrpc.SetupBlockingStub;
import io.physiclaw.proto.orchestrator.TestDriveRequest;
import io.physiclaw.proto.orchestrator.TestMove;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/** The set-up wizard. Opening one of its pages moves nothing, and loses no calibration. */
public record SetupPages(ServiceClient rig, SetupRun run) implements Routes {
    @Override
    public void addTo(Site site) {
        site.get("/setup", request -> WebReply.goTo(currentStep().path()));
        site.get("/setup/:step", this::show);
        site.post("/setup/board", this::useBoard);
        site.post("/setup/camera", request -> after(ask(setup -> setup.useCamera(choice(request))), SetupStep.PHONE));
        site.post("/setup/aim", request -> checkAim());
        site.post("/setup/borrow", request -> doThen(run::borrowCarriage, SetupStep.TIP));
        site.post("/setup/jog", this::jog);
        site.post("/setup/lift", request -> doThen(run::beginLiftSearch, SetupStep.TIP));
        site.post("/setup/lift-answer", this::answerAboutLift);
        site.post("/setup/calibrate", request -> doThen(run::calibrate, SetupStep.CALIBRATION));
        site.post("/setup/navigation", this::chooseNavigation);
        site.post("/setup/position", request -> {
            run.findPosition();
            return new WebReply.Next("/", "The position is known again, and the carriage is parked.");
        });
        site.post("/setup/cancel", request -> cancel());
        site.post("/setup/wake", request -> testWake());
    }

    private WebReply cancel() {
        run.cancel();
        return new WebReply.Next("/setup", "Set-up has ended. Keep clear: the arm may move.");
    }

    private SetupStep currentStep() {
        if (run.hasCarriage()) {
            return run.isCalibrating() ? SetupStep.CALIBRATION : SetupStep.TIP;
        }
        return SetupStep.firstFor(status());
    }

    private WebReply show(WebRequest request) {
        SetupStep step = request.choice("step", SetupStep.class);
        Map<String, Object> data = new HashMap<>(Map.of("step", step, "steps", List.of(SetupStep.values())));
        data.putAll(
                switch (step) {
                    case BOARD -> device(request, status().getBoard(), HardwareList::getBoardsList);
                    case CAMERA -> device(request, status().getCamera(), HardwareList::getCamerasList);
                    case PHONE -> pairing(request);
                    case AIM -> Map.of();
                    case TIP -> Map.of("calibrating", run.isCalibrating(), "lift", run.lift());
                    case CALIBRATION -> Map.of("run", run.calibration(), "chart", errorChart());
                    case WAKE -> Map.of("result", request.text("result"));
                });
        return new WebReply.Page("setup/" + step.name().toLowerCase(Locale.ROOT), data);
    }

    /** Listing opens every camera, so a page that only keeps its status fresh asks for no list. */
    private Map<String, ?> device(
            WebRequest request, DeviceStatus device, Function<HardwareList, List<HardwareChoice>> kind) {
        boolean choosable = !request.has("unlisted")
                && !device.getFixedBySettings()
                && device.getState() != DeviceStatus.State.STATE_UNSPECIFIED;
        return Map.of(
                "device",
                device,
                "choices",
                choosable ? kind.apply(ask(setup -> setup.listHardware(NOTHING))) : List.of());
    }

    /** The address holds the pairing secret. */
    private Map<String, ?> pairing(WebRequest request) {
        if (!request.isSignedIn()) {
            return Map.of("open", run.isPageOpen());
        }
        String address = ask(setup -> setup.getPageAddress(NOTHING)).getUrl();
        return Map.of("address", address, "code", QrDrawing.of(address), "open", run.isPageOpen());
    }

    private ErrorChart errorChart() {
        return ErrorChart.of(rig.ask(SetupAidsGrpc::newBlockingStub, aids -> aids.getErrorMap(NOTHING)));
    }

    private WebReply useBoard(WebRequest request) {
        if (!request.has("confirmed")) {
            throw new Problem("Opening a port can reboot what is on it. Confirm that this one is the plotter.");
        }
        return after(ask(setup -> setup.useBoard(choice(request))), SetupStep.CAMERA);
    }

    private static HardwareChoice choice(WebRequest request) {
        String address = request.has("typed") ? request.required("typed") : request.required("address");
        return HardwareChoice.newBuilder().setAddress(address).build();
    }

    private static WebReply after(DeviceStatus opened, SetupStep next) {
        if (opened.getState() != DeviceStatus.State.READY) {
            throw new Problem(opened.getDetail());
        }
        return new WebReply.Next(next.path(), "Connected: %s".formatted(opened.getDetail()));
    }

    private WebReply checkAim() {
        if (run.hasCarriage()) {
            return aim(Aim.getDefaultInstance(), "The step Tip has the rig. Cancel it to check the aim again.");
        }
        try {
            return aim(rig.ask(SetupAidsGrpc::newBlockingStub, aids -> aids.checkAim(NOTHING)), "");
        } catch (Problem problem) {
            return aim(Aim.getDefaultInstance(), problem.getMessage());
        }
    }

    private static WebReply aim(Aim aim, String problem) {
        return new WebReply.Parts("parts/aim", Map.of("aim", aim, "problem", problem));
    }

    private WebReply jog(WebRequest request) {
        run.jog(TestDriveRequest.newBuilder()
                .setMove(request.choice("move", TestMove.class))
                .setFine(request.has("fine"))
                .build());
        return WebReply.notice("");
    }

    private WebReply answerAboutLift(WebRequest request) {
        return doThen(() -> run.answerAboutLift(request.integer("answered"), request.has("yes")), SetupStep.TIP);
    }

    private WebReply chooseNavigation(WebRequest request) {
        var choice = NavigationChoice.newBuilder()
                .setNavigation(request.choice("navigation", Navigation.class))
                .build();
        ask(setup -> setup.chooseNavigation(choice));
        return WebReply.notice("");
    }

    private WebReply testWake() {
        boolean woke = rig.ask(SetupAidsGrpc::newBlockingStub, aids -> aids.testWake(NOTHING))
                .getWoke();
        return WebReply.goTo(SetupStep.WAKE.path() + "?result=" + (woke ? "woke" : "dark"));
    }

    private static WebReply doThen(Runnable work, SetupStep next) {
        work.run();
        return WebReply.goTo(next.path());
    }

    private RigStatus status() {
        return ask(setup -> setup.getStatus(NOTHING));
    }

    private <T> T ask(Function<SetupBlockingStub, T> request) {
        return rig.ask(SetupGrpc::newBlockingStub, request);
    }
}
