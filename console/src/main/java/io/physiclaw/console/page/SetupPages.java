package io.physiclaw.console.page;

import static io.physiclaw.console.link.Service.NOTHING;

import io.physiclaw.common.Problem;
import io.physiclaw.console.drawing.ErrorChart;
import io.physiclaw.console.drawing.QrCode;
import io.physiclaw.console.link.Service;
import io.physiclaw.console.web.Reply;
import io.physiclaw.console.web.Routes;
import io.physiclaw.console.web.Site;
import io.physiclaw.console.web.Visit;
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
public record SetupPages(Service rig, SetupRun run) implements Routes {
    @Override
    public void addTo(Site site) {
        site.get("/setup", visit -> Reply.goTo(currentStep().path()));
        site.get("/setup/:step", this::show);
        site.post("/setup/board", this::useBoard);
        site.post("/setup/camera", visit -> after(ask(setup -> setup.useCamera(choice(visit))), Step.PHONE));
        site.post("/setup/aim", visit -> checkAim());
        site.post("/setup/borrow", visit -> doThen(run::borrowCarriage, Step.TIP));
        site.post("/setup/jog", this::jog);
        site.post("/setup/lift", visit -> doThen(run::beginLiftSearch, Step.TIP));
        site.post("/setup/lift-answer", this::answerAboutLift);
        site.post("/setup/calibrate", visit -> doThen(run::calibrate, Step.CALIBRATION));
        site.post("/setup/navigation", this::chooseNavigation);
        site.post("/setup/position", visit -> {
            run.findPosition();
            return new Reply.Next("/", "The position is known again, and the carriage is parked.");
        });
        site.post("/setup/cancel", visit -> cancel());
        site.post("/setup/wake", visit -> testWake());
    }

    private Reply cancel() {
        run.cancel();
        return new Reply.Next("/setup", "Set-up has ended. Keep clear: the arm may move.");
    }

    private Step currentStep() {
        if (run.hasCarriage()) {
            return run.isCalibrating() ? Step.CALIBRATION : Step.TIP;
        }
        return Step.firstFor(status());
    }

    private Reply show(Visit visit) {
        Step step = visit.choice("step", Step.class);
        Map<String, Object> data = new HashMap<>(Map.of("step", step, "steps", List.of(Step.values())));
        data.putAll(
                switch (step) {
                    case BOARD -> device(visit, status().getBoard(), HardwareList::getBoardsList);
                    case CAMERA -> device(visit, status().getCamera(), HardwareList::getCamerasList);
                    case PHONE -> pairing(visit);
                    case AIM -> Map.of();
                    case TIP -> Map.of("calibrating", run.isCalibrating(), "lift", run.lift());
                    case CALIBRATION -> Map.of("run", run.calibration(), "chart", errorChart());
                    case WAKE -> Map.of("result", visit.text("result"));
                });
        return new Reply.Page("setup/" + step.name().toLowerCase(Locale.ROOT), data);
    }

    /** Listing opens every camera, so a page that only keeps its status fresh asks for no list. */
    private Map<String, ?> device(Visit visit, DeviceStatus device, Function<HardwareList, List<HardwareChoice>> kind) {
        boolean choosable = !visit.has("unlisted")
                && !device.getFixedBySettings()
                && device.getState() != DeviceStatus.State.STATE_UNSPECIFIED;
        return Map.of(
                "device",
                device,
                "choices",
                choosable ? kind.apply(ask(setup -> setup.listHardware(NOTHING))) : List.of());
    }

    /** The address holds the pairing secret. */
    private Map<String, ?> pairing(Visit visit) {
        if (!visit.isOwners()) {
            return Map.of("open", run.isPageOpen());
        }
        String address = ask(setup -> setup.getPageAddress(NOTHING)).getUrl();
        return Map.of("address", address, "code", QrCode.of(address), "open", run.isPageOpen());
    }

    private ErrorChart errorChart() {
        return ErrorChart.of(rig.ask(SetupAidsGrpc::newBlockingStub, aids -> aids.getErrorMap(NOTHING)));
    }

    private Reply useBoard(Visit visit) {
        if (!visit.has("confirmed")) {
            throw new Problem("Opening a port can reboot what is on it. Confirm that this one is the plotter.");
        }
        return after(ask(setup -> setup.useBoard(choice(visit))), Step.CAMERA);
    }

    private static HardwareChoice choice(Visit visit) {
        String address = visit.has("typed") ? visit.required("typed") : visit.required("address");
        return HardwareChoice.newBuilder().setAddress(address).build();
    }

    private static Reply after(DeviceStatus opened, Step next) {
        if (opened.getState() != DeviceStatus.State.READY) {
            throw new Problem(opened.getDetail());
        }
        return new Reply.Next(next.path(), "Connected: %s".formatted(opened.getDetail()));
    }

    private Reply checkAim() {
        if (run.hasCarriage()) {
            return aim(Aim.getDefaultInstance(), "The step Tip has the rig. Cancel it to check the aim again.");
        }
        try {
            return aim(rig.ask(SetupAidsGrpc::newBlockingStub, aids -> aids.checkAim(NOTHING)), "");
        } catch (Problem problem) {
            return aim(Aim.getDefaultInstance(), problem.getMessage());
        }
    }

    private static Reply aim(Aim aim, String problem) {
        return new Reply.Parts("parts/aim", Map.of("aim", aim, "problem", problem));
    }

    private Reply jog(Visit visit) {
        run.jog(TestDriveRequest.newBuilder()
                .setMove(visit.choice("move", TestMove.class))
                .setFine(visit.has("fine"))
                .build());
        return Reply.notice("");
    }

    private Reply answerAboutLift(Visit visit) {
        return doThen(() -> run.answerAboutLift(visit.integer("answered"), visit.has("yes")), Step.TIP);
    }

    private Reply chooseNavigation(Visit visit) {
        var choice = NavigationChoice.newBuilder()
                .setNavigation(visit.choice("navigation", Navigation.class))
                .build();
        ask(setup -> setup.chooseNavigation(choice));
        return Reply.notice("");
    }

    private Reply testWake() {
        boolean woke = rig.ask(SetupAidsGrpc::newBlockingStub, aids -> aids.testWake(NOTHING))
                .getWoke();
        return Reply.goTo(Step.WAKE.path() + "?result=" + (woke ? "woke" : "dark"));
    }

    private static Reply doThen(Runnable work, Step next) {
        work.run();
        return Reply.goTo(next.path());
    }

    private RigStatus status() {
        return ask(setup -> setup.getStatus(NOTHING));
    }

    private <T> T ask(Function<SetupBlockingStub, T> request) {
        return rig.ask(SetupGrpc::newBlockingStub, request);
    }
}
