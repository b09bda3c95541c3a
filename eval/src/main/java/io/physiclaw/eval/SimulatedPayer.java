package io.physiclaw.eval;

import com.google.protobuf.Empty;
import io.physiclaw.cli.rig.RigClient;
import io.physiclaw.proto.payments.Approval;
import io.physiclaw.proto.payments.DecisionRequest;
import io.physiclaw.proto.payments.PaymentsGrpc;
import java.util.List;

/** Plays the owner who is asked about payments. */
record SimulatedPayer(RigClient rig) {
    /** Returns whether there was any. */
    boolean decideRequests(boolean approve) {
        List<Approval> waiting = rig.ask(
                        PaymentsGrpc::newBlockingStub, payments -> payments.listApprovals(Empty.getDefaultInstance()))
                .getApprovalsList();
        for (Approval request : waiting) {
            var decision = DecisionRequest.newBuilder()
                    .setId(request.getId())
                    .setApprove(approve)
                    .build();
            rig.ask(PaymentsGrpc::newBlockingStub, payments -> payments.decide(decision));
        }
        return !waiting.isEmpty();
    }
}
