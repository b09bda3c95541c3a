package io.physiclaw.eval;

import io.physiclaw.cli.rig.RigClient;
import io.physiclaw.proto.payments.Approval;
import java.util.List;

/** Plays the owner who is asked about payments. */
record SimulatedPayer(RigClient rig) {
    /** Returns whether there was any. */
    boolean decideRequests(boolean approve) {
        List<Approval> waiting = rig.pendingApprovals();
        waiting.forEach(request -> rig.decide(request.getId(), approve));
        return !waiting.isEmpty();
    }
}
