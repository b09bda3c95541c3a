package io.physiclaw.agent.trigger;

import io.physiclaw.agent.database.Queries;
import io.physiclaw.agent.phone.LinkLost;
import io.physiclaw.agent.phone.OrchestratorClient;
import java.util.List;
import org.jdbi.v3.core.Jdbi;

/** Withdraws the requests to pay of tasks that have ended. The database notes each end, however it came about. */
record PaymentWithdrawals(Jdbi database, OrchestratorClient orchestrator) {
    void send() {
        List<String> taskKeys = Queries.texts(database, "SELECT task_key FROM withdrawal");
        try {
            for (String taskKey : taskKeys) {
                orchestrator.endTask(taskKey);
                database.useHandle(handle -> handle.execute("DELETE FROM withdrawal WHERE task_key = ?", taskKey));
            }
        } catch (LinkLost lost) {
            // The rest stay noted until the orchestrator answers.
        }
    }
}
