package io.physiclaw.agent.session;

import com.google.common.collect.Streams;
import io.physiclaw.agent.journal.ResolvedAction;
import io.physiclaw.agent.journal.SessionEnding;
import io.physiclaw.agent.journal.SessionRecord;
import io.physiclaw.agent.journal.SessionStores;
import io.physiclaw.agent.journal.TurnRecord;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Searches the journal for signs that a task is not done. Each finding is a sentence for both the model and the owner. */
record CompletionCheck(SessionStores stores, String taskKey) {
    private static final Set<String> CHANGES_BESIDE_THE_PHONE =
            Set.of("create_job", "cancel_job", "save_memory", "update_memory", "save_skill");

    /** @param onlyAnAnswer the model says that the task needed no change */
    Optional<String> againstDone(boolean onlyAnAnswer) {
        return ofUnusedApproval()
                .or(() -> onlyAnAnswer ? Optional.empty() : ofNoAction().or(this::ofNoEffect));
    }

    Optional<String> ofNoEffect() {
        List<TurnRecord> actions = actions();
        return Optional.of("No touch made a visible change on the phone.")
                .filter(any -> !actions.isEmpty() && actions.stream().allMatch(TurnRecord::unchanged));
    }

    private Optional<String> ofNoAction() {
        return Optional.of("Nothing was changed on the phone.")
                .filter(any -> actions().isEmpty());
    }

    private Optional<String> ofUnusedApproval() {
        List<SessionRecord> sessions = stores.journal().ofTask(taskKey);
        return Streams.findLast(sessions.stream().filter(this::wasApproved))
                .filter(asker -> heldIn(asker).stream()
                        .anyMatch(held -> sessions.stream()
                                .filter(later -> later.id() > asker.id())
                                .flatMap(later -> stores.journal().turns(later.id()).stream())
                                .noneMatch(turn -> !turn.failed()
                                        && turn.action().filter(held::mayRepeat).isPresent())))
                .map(any -> "The button whose payment was approved has not been pressed.");
    }

    private boolean wasApproved(SessionRecord session) {
        return session.ending()
                .map(SessionEnding::approvalId)
                .flatMap(stores.ownerReplies()::approved)
                .orElse(false);
    }

    private Optional<ResolvedAction> heldIn(SessionRecord asker) {
        return Streams.findLast(stores.journal().turns(asker.id()).stream().flatMap(turn -> turn.action().stream()));
    }

    /** Of all of the task's sessions. A tool of several steps that failed may have done some. */
    private List<TurnRecord> actions() {
        return stores.journal().ofTask(taskKey).stream()
                .flatMap(session -> stores.journal().turns(session.id()).stream())
                .filter(turn -> turn.action().isPresent()
                        ? !wasRefused(turn)
                        : CHANGES_BESIDE_THE_PHONE.contains(turn.tool()) && !turn.failed())
                .toList();
    }

    /** Of a sequence, those words are about one step. */
    private static boolean wasRefused(TurnRecord turn) {
        return !turn.tool().equals("sequence") && turn.result().orElse("").contains("Nothing was touched");
    }
}
