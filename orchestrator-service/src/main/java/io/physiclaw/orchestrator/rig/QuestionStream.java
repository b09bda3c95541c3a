package io.physiclaw.orchestrator.rig;

import io.grpc.Context;
import io.grpc.Status;
import io.grpc.stub.StreamObserver;
import io.physiclaw.common.Problem;
import io.physiclaw.proto.vision.Answer;
import io.physiclaw.proto.vision.Question;
import io.physiclaw.proto.vision.VisionGrpc;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** One stream of questions to vision-service. It is kept open between calls, since that service caches per stream. */
final class QuestionStream implements StreamObserver<Answer> {
    private static final Duration PATIENCE = Duration.ofSeconds(25);

    private final ServiceLink link;
    private final Context.CancellableContext call = Context.ROOT.withCancellation();
    private final AwaitedValue<Optional<Supplier<Answer>>> outcome = new AwaitedValue<>(Optional.empty());
    private final StreamObserver<Question> questions;
    private final UploadedFrames uploads = new UploadedFrames();
    private volatile boolean open = true;

    QuestionStream(ServiceLink link) {
        this.link = link;
        Context caller = call.attach();
        try {
            questions = VisionGrpc.newStub(link.channel()).examine(this);
        } finally {
            call.detach(caller);
        }
    }

    boolean isOpen() {
        return open;
    }

    Answer ask(Question question) {
        Answer answer = exchange(uploads.abridge(question));
        return answer.hasMissingFrame() ? exchange(question) : answer;
    }

    private Answer exchange(Question question) {
        try {
            questions.onNext(question);
            Answer answer = outcome.await(PATIENCE, Function.identity())
                    .orElseThrow(() -> link.problem(Status.DEADLINE_EXCEEDED.asException()))
                    .get();
            outcome.update(taken -> Optional.empty());
            return answer;
        } catch (Problem e) {
            // A late answer must never pass for the answer to the next question.
            open = false;
            call.close();
            throw e;
        }
    }

    @Override
    public void onNext(Answer answer) {
        outcome.update(none -> Optional.of(() -> answer));
    }

    @Override
    public void onError(Throwable failure) {
        open = false;
        outcome.update(old -> Optional.of(() -> {
            throw link.problem(failure);
        }));
    }

    @Override
    public void onCompleted() {
        onError(Status.UNAVAILABLE.asException());
    }
}
