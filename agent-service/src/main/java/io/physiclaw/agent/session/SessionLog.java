package io.physiclaw.agent.session;

import io.physiclaw.agent.journal.ResolvedAction;
import io.physiclaw.agent.journal.SessionStores;
import io.physiclaw.agent.journal.TurnRecord;
import io.physiclaw.agent.provider.Usage;
import io.physiclaw.common.settings.Price;
import io.physiclaw.proto.tools.ToolReply;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

/** One session's entries in the journal and the budget. */
public final class SessionLog {
    private final SessionStores stores;
    private final long id;
    private final SessionListener listener;
    private final AtomicInteger turns = new AtomicInteger();

    public SessionLog(SessionStores stores, long id, SessionListener listener) {
        this.stores = stores;
        this.id = id;
        this.listener = listener;
    }

    public int lastTurn() {
        return turns.get();
    }

    public List<TurnRecord> turns() {
        return stores.journal().turns(id);
    }

    public void spend(Usage usage, Optional<Price> price) {
        stores.budget().spend(id, lastTurn() + 1, price.map(usage::at).orElse(usage));
    }

    /** Tells whoever watches why the next turn is late. */
    public void reportDelay(String reason) {
        listener.delayed(reason);
    }

    /** Why no model may be called again, if that is so. */
    public Optional<String> budgetExhausted() {
        return stores.budget().exhausted(id);
    }

    /** Returns the turn's number. */
    int recordCall(String note, String tool, String argumentsJson, Optional<ResolvedAction> action) {
        int turn = turns.incrementAndGet();
        stores.journal().recordCall(id, turn, note, tool, argumentsJson, action);
        return turn;
    }

    void recordResult(int turn, ToolReply reply) {
        TurnRecord settled = stores.journal()
                .recordResult(
                        id,
                        turn,
                        reply.getReport(),
                        reply.getFailed(),
                        reply.getScreen() == ToolReply.Screen.UNCHANGED);
        stores.pictures().save(id, turn, reply.getView().getAnnotatedJpeg().toByteArray());
        listener.turn(id, settled);
    }
}
