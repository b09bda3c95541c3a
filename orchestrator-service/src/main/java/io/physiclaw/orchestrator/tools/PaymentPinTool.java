package io.physiclaw.orchestrator.tools;

import io.physiclaw.common.storage.OwnerSecret;
import io.physiclaw.orchestrator.phone.Keypad;
import io.physiclaw.orchestrator.phone.ScreenRow;
import io.physiclaw.orchestrator.rig.Polling;
import io.physiclaw.orchestrator.session.PhoneSession;
import io.physiclaw.orchestrator.touch.ChangeVerdict;
import io.physiclaw.orchestrator.touch.Observation;
import io.physiclaw.orchestrator.touch.TouchRefused;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;

/** The tool that finishes an approved payment, for callers under the payment guard. */
record PaymentPinTool(OwnerSecret pin) {
    private static final Pattern REJECTED = Pattern.compile("incorrect|wrong|invalid|try\\s*again|错误|錯誤|不正确|重试");
    private static final Duration PIN_IS_JUDGED_IN = Duration.ofSeconds(5);

    Tool tool() {
        return new Tool(
                "enter_payment_pin",
                "Enter the payment PIN that the owner has stored, on the keypad that asks for it. It works once for each approved payment.",
                Tool.Effect.MAY_BE_IRREVERSIBLE,
                List.of(),
                call -> call.inSteps(this::enter));
    }

    private ToolOutcome enter(PhoneSession session) {
        String digits = pin.require();
        Observation asking = session.look();
        Keypad keypad = Keypad.in(asking.view())
                .orElseThrow(() -> new TouchRefused("No keypad with all ten digits is in view.", asking));
        ChangeVerdict verdict =
                new SecretEntry(session, pin).enter(digits, keypad, asking).verdict();
        // An app may hide its keypad, and only then ask its server.
        boolean rejected = Polling.untilTrue(
                PIN_IS_JUDGED_IN,
                () -> ScreenRow.of(session.look().view()).stream().anyMatch(row -> row.has(REJECTED)));
        Observation observation = session.look();
        if (rejected || Keypad.mayBeAmong(ScreenRow.of(observation.view()))) {
            // No view, which could show a digit or a key still lit.
            return ToolOutcome.failed(
                    "The PIN was entered, but the app has not been seen to take it. Peek, and do not pay again.");
        }
        pin.noteSuccess();
        return ToolOutcome.after("Payment PIN entered", verdict, observation);
    }
}
