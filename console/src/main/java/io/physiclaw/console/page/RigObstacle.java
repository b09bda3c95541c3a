package io.physiclaw.console.page;

import io.physiclaw.common.FailedStop;
import io.physiclaw.proto.agent.AgentStatus;
import io.physiclaw.proto.arm.DeviceStatus;
import io.physiclaw.proto.orchestrator.RigStatus;
import io.physiclaw.proto.storage.UnusableFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Something that keeps the rig or the agent from working.
 *
 * @param remedy the page that deals with it; empty if none does
 */
public record RigObstacle(Kind kind, String title, String detail, String remedy) {
    public enum Kind {
        /** The owner may have to cut the power. */
        DANGER,
        STOPPED,
        IN_SETUP,
        FILE,
        RIG,
        AGENT
    }

    /** The most pressing first. */
    static List<RigObstacle> all(RigStatus rig, boolean inSetup, AgentStatus agent) {
        List<RigObstacle> all = new ArrayList<>();
        danger(rig).ifPresent(all::add);
        if (rig.getStopped()) {
            all.add(new RigObstacle(Kind.STOPPED, "The arm is stopped.", "Nothing moves until you resume.", ""));
        }
        if (inSetup) {
            all.add(new RigObstacle(
                    Kind.IN_SETUP, "Set-up has the rig.", "Nothing else can move the arm until it ends.", "/setup"));
        }
        rig.getUnusableFilesList().stream().map(RigObstacle::of).forEach(all::add);
        inParts(rig).or(() -> inSetup ? Optional.empty() : inAim(rig)).ifPresent(all::add);
        if (!agent.getReady()) {
            all.add(new RigObstacle(Kind.AGENT, "The agent cannot start a task.", agent.getDetail(), "/settings"));
        }
        return all;
    }

    /** Why the rig refuses a touch, if its status shows that. */
    static Optional<RigObstacle> toTouching(RigStatus rig) {
        return all(rig, false, AgentStatus.newBuilder().setReady(true).build()).stream()
                .filter(obstacle -> obstacle.kind != Kind.FILE)
                .findFirst();
    }

    private static Optional<RigObstacle> danger(RigStatus rig) {
        DeviceStatus board = rig.getBoard();
        boolean unconfirmedStop =
                rig.getStopped() && !isReady(board) && board.getState() != DeviceStatus.State.NOT_CHOSEN;
        if (board.getDetail().contains(FailedStop.COIL_UNCONFIRMED)) {
            return Optional.of(new RigObstacle(
                    Kind.DANGER,
                    "The coil may be on.",
                    "If the tip is down, switch off the plotter's 12 V supply now.",
                    ""));
        }
        return Optional.of(new RigObstacle(
                        Kind.DANGER,
                        "The board cannot confirm the stop.",
                        "If the tip is down or the arm moves, switch off the plotter's 12 V supply now.",
                        ""))
                .filter(any -> unconfirmedStop);
    }

    private static RigObstacle of(UnusableFile file) {
        String title = switch (file.getFault()) {
            case EMPTIED -> "A stored file is empty.";
            case NEWER -> "A stored file was written by a newer release.";
            case UNREADABLE -> "A stored file cannot be read.";
            default -> "A stored file is damaged.";
        };
        return new RigObstacle(
                Kind.FILE,
                title,
                "No payment is made until `%s` is restored or set aside. `physiclaw status` says how."
                        .formatted(file.getPath()),
                "");
    }

    private static Optional<RigObstacle> inParts(RigStatus rig) {
        return in(rig.getBoard(), "No board is chosen yet.", "The board is not ready.", SetupStep.BOARD)
                .or(() -> in(rig.getCamera(), "No camera is chosen yet.", "The camera is not ready.", SetupStep.CAMERA))
                .or(() -> unless(
                        rig.getVision().getReady(),
                        "The screen cannot be read yet.",
                        rig.getVision().getDetail(),
                        ""));
    }

    private static Optional<RigObstacle> inAim(RigStatus rig) {
        return unless(
                        rig.getCalibration().getReady(),
                        "The rig needs a calibration.",
                        "Pair a phone, and the rig learns where its screen lies.",
                        SetupStep.PHONE.path())
                .or(() -> unless(
                        rig.getPosition().getReady(),
                        "The stylus is lost.",
                        rig.getPosition().getDetail(),
                        SetupStep.PHONE.path()));
    }

    private static Optional<RigObstacle> in(DeviceStatus device, String notChosen, String notReady, SetupStep step) {
        return device.getState() == DeviceStatus.State.NOT_CHOSEN
                ? unless(false, notChosen, "Plug it in, and choose it in Set-up.", step.path())
                : unless(isReady(device), notReady, device.getDetail(), step.path());
    }

    private static Optional<RigObstacle> unless(boolean ready, String title, String detail, String remedy) {
        return ready ? Optional.empty() : Optional.of(new RigObstacle(Kind.RIG, title, detail, remedy));
    }

    private static boolean isReady(DeviceStatus device) {
        return device.getState() == DeviceStatus.State.READY;
    }
}
