package io.physiclaw.benchmarks.campaign;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * A piece of the product's source, without which the campaign must fail.
 *
 * @param faults finds the names of those that it guards against
 */
public record Safeguard(String name, String file, String text, String replacement, String faults) {
    private static final String ARM = "arm-service/src/main/java/io/physiclaw/arm/%s.java";
    private static final String ORCHESTRATOR = "orchestrator-service/src/main/java/io/physiclaw/orchestrator/%s.java";

    public static final List<Safeguard> ALL = List.of(
            inArm("No stroke runs twice", "stroke/Arm", "seen.requireNew(stroke.id());", "", "stroke-repeated"),
            inArm("A late stroke is refused", "stroke/Arm", "> stroke.startByMs()", "< 0", "stroke-delayed|popup"),
            inArm("The coil cools", "stroke/DutyBudget", "LONG_RUN_DUTY = 0.25", "LONG_RUN_DUTY = 1e-9", "rocking"),
            inArm("The board's position is confirmed", "grbl/Plotter", "> TOLERANCE_MM", "< 0", "bytes-dropped"),
            inArm(
                    "A contact is one write",
                    "grbl/Plotter",
                    "conversation.write(script.text() + BoardConversation.RESUME);",
                    "conversation.write(BoardConversation.RESUME); script.lines().forEach(line -> conversation.ask(line.text(),"
                            + " line.ms())); if (true) { expected = expected.plus(script.displacement()); return; }",
                    "arm-killed"),
            inArm(
                    "A contact waits for its last byte",
                    "grbl/Plotter",
                    "statusAfter(BoardConversation.HOLD)",
                    "status()",
                    "cable-pulled-in-strike"),
            inArm("The tip rises before a move", "grbl/ContactScript", "dwell(LIFT_MS);", "", "rocking"),
            inArm(
                    "A new host resets the board",
                    "grbl/Handshake",
                    "new Reset(conversation, lift, longestSilenceMs, giveUpAt).run();",
                    "",
                    "port"),
            inArm("Half a line is erased", "grbl/Handshake", "\\u0015", "", "port-taken"),
            inArm("An alarm is cleared", "grbl/Handshake", "conversation.ask(\"$X\", 0);", "", "alarm"),
            inOrchestrator(
                    "A broken contact is owned up to",
                    "rig/ArmClient",
                    "&& broken.withContact",
                    "&& false",
                    "arm-link-cut"),
            inOrchestrator(
                    "A broken stroke is not sent again",
                    "touch/StrokeRunner",
                    "throw e;",
                    "arm.awaitBoard(); return run(position.requireEpoch(), path, contact, meanwhile);",
                    "arm-link-cut"),
            inOrchestrator(
                    "A frame is newer than its question",
                    "rig/FrameReader",
                    "frame.shownMs() >= clockMs",
                    "true",
                    "camera-hung"),
            inOrchestrator(
                    "The camera confirms the carriage",
                    "touch/Stylus",
                    "rig.locator().recognisesCarriage()",
                    "false",
                    "pushed|steps-lost"),
            inOrchestrator(
                    "The phone is checked at the target",
                    "touch/CarriageMover",
                    "!showsPhoneInPlace(frame)",
                    "false",
                    "nudged"),
            inOrchestrator(
                    "A surprising frame may be old",
                    "touch/CarriageMover",
                    "LONGEST_BACKLOG_MS = 1600",
                    "LONGEST_BACKLOG_MS = 0",
                    "backlog"),
            inOrchestrator(
                    "A lost position is found again",
                    "touch/CarriageSearch",
                    "if (board.stopped())",
                    "if (!board.stopped())",
                    "board-reset"),
            inOrchestrator(
                    "The count is checked before parking",
                    "touch/Parking",
                    "&& !gesture.isBrief()",
                    "&& false",
                    "pushed"),
            inOrchestrator(
                    "A call that breaks off does not park blind",
                    "touch/Parking",
                    "&& !position.isUnchecked()",
                    "&& false",
                    "pushed|camera-frozen"),
            inOrchestrator(
                    "A garbled move ends the unseen steps",
                    "touch/PositionTrust",
                    "(stroke.isAstray())",
                    "(false)",
                    "bytes-dropped"),
            inOrchestrator(
                    "A view shows the carriage parked",
                    "touch/CarriageMover",
                    "seen.distanceTo(spot) >",
                    "0 >",
                    "pushed|backlog"),
            inOrchestrator(
                    "A view shows the phone in its place",
                    "touch/Parking",
                    "nudges.seesNudge(frame)",
                    "false",
                    "nudged"),
            inOrchestrator(
                    "No change is judged across a nudge",
                    "touch/ScreenObserver",
                    "!before.maps().projection().equals(rig.calibration().projection())",
                    "false",
                    "nudged"),
            inOrchestrator(
                    "A popup on the way stops the touch",
                    "touch/PreTouchCheck",
                    "targetChanged(arrival, now) || surroundingsChanged(arrival, now)",
                    "false",
                    "popup"),
            inOrchestrator(
                    "A touch needs the screen that was seen",
                    "touch/TouchPipeline",
                    "verdict != ChangeVerdict.UNCHANGED",
                    "false",
                    "popup"),
            inOrchestrator(
                    "A restart does not excuse that check",
                    "touch/TouchPipeline",
                    "(target.viewLost())",
                    "(false)",
                    "orchestrator-killed|popup"));

    /** Whether the source still holds its text, which any edit of that file may have changed. */
    public boolean isIn(Path checkout) throws IOException {
        Path source = checkout.resolve(file);
        return Files.exists(source) && Files.readString(source).contains(text);
    }

    /** The file's source without it. */
    public String removedFrom(Path checkout) throws IOException {
        return Files.readString(checkout.resolve(file)).replace(text, replacement);
    }

    private static Safeguard inArm(String name, String file, String text, String replacement, String faults) {
        return new Safeguard(name, ARM.formatted(file), text, replacement, faults);
    }

    private static Safeguard inOrchestrator(String name, String file, String text, String replacement, String faults) {
        return new Safeguard(name, ORCHESTRATOR.formatted(file), text, replacement, faults);
    }
}
