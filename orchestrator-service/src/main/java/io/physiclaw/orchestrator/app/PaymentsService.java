package io.physiclaw.orchestrator.app;

import com.google.protobuf.Empty;
import io.grpc.stub.StreamObserver;
import io.physiclaw.common.Problem;
import io.physiclaw.common.money.Money;
import io.physiclaw.orchestrator.payment.Approvals;
import io.physiclaw.proto.payments.Approval;
import io.physiclaw.proto.payments.ApprovalList;
import io.physiclaw.proto.payments.DecisionRequest;
import io.physiclaw.proto.payments.Grant;
import io.physiclaw.proto.payments.GrantList;
import io.physiclaw.proto.payments.PaymentsGrpc;
import io.quarkus.grpc.GrpcService;
import io.smallrye.common.annotation.Blocking;
import java.util.Optional;

/** Lets the owner decide on payments and set grants, by gRPC. */
@GrpcService
@Blocking
public class PaymentsService extends PaymentsGrpc.PaymentsImplBase {
    private final Approvals approvals;
    private final GrpcAnswers answers;

    PaymentsService(Approvals approvals, GrpcAnswers answers) {
        this.approvals = approvals;
        this.answers = answers;
    }

    @Override
    public void listApprovals(Empty request, StreamObserver<ApprovalList> response) {
        answers.send(
                response,
                () -> ApprovalList.newBuilder()
                        .addAllApprovals(approvals.awaitingDecision())
                        .build());
    }

    @Override
    public void listHistory(Empty request, StreamObserver<ApprovalList> response) {
        answers.send(
                response,
                () -> ApprovalList.newBuilder()
                        .addAllApprovals(approvals.history())
                        .build());
    }

    @Override
    public void decide(DecisionRequest request, StreamObserver<Approval> response) {
        answers.send(response, () -> approvals.decide(request.getId(), request.getApprove()));
    }

    @Override
    public void setGrant(Grant grant, StreamObserver<Grant> response) {
        answers.send(response, () -> {
            if (grant.getJobKey().isEmpty()) {
                throw new Problem("A grant belongs to one job.");
            }
            Optional<Money> upTo =
                    Optional.of(grant.getUpTo()).filter(text -> !text.isEmpty()).map(Money::parse);
            approvals.grant(grant.getJobKey(), upTo);
            return grant.toBuilder()
                    .setUpTo(upTo.map(Money::toString).orElse(""))
                    .build();
        });
    }

    @Override
    public void listGrants(Empty request, StreamObserver<GrantList> response) {
        answers.send(response, () -> {
            GrantList.Builder list = GrantList.newBuilder();
            try {
                approvals
                        .grants()
                        .forEach((jobKey, upTo) ->
                                list.addGrantsBuilder().setJobKey(jobKey).setUpTo(upTo.toString()));
            } catch (Problem unreadable) {
                list.setProblem(unreadable.getMessage());
            }
            return list.build();
        });
    }
}
