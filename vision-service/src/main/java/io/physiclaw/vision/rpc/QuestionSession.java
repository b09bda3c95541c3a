package io.physiclaw.vision.rpc;

import com.google.common.util.concurrent.MoreExecutors;
import io.grpc.stub.ServerCallStreamObserver;
import io.grpc.stub.StreamObserver;
import io.physiclaw.proto.vision.Answer;
import io.physiclaw.proto.vision.Question;
import java.util.concurrent.Executor;

/**
 * One Examine stream. It takes the next question only once the last is answered and the client can take more, so
 * neither frames nor answers pile up here.
 */
final class QuestionSession implements StreamObserver<Question> {
    private final ServerCallStreamObserver<Answer> answers;
    private final QuestionHandler handler;
    // The fields below, and the handler, are touched only by tasks on this executor.
    private final Executor inTurn;
    private boolean questionRequested;
    private boolean ended;

    QuestionSession(ServerCallStreamObserver<Answer> answers, QuestionHandler handler, Executor workers) {
        this.answers = answers;
        this.handler = handler;
        inTurn = MoreExecutors.newSequentialExecutor(workers);
    }

    void begin() {
        answers.disableAutoRequest();
        answers.setOnReadyHandler(() -> inTurn.execute(this::requestQuestion));
        answers.setOnCancelHandler(() -> inTurn.execute(this::end));
        inTurn.execute(this::requestQuestion);
    }

    @Override
    public void onNext(Question question) {
        inTurn.execute(() -> {
            if (!ended) {
                answers.onNext(answer(question));
                questionRequested = false;
                requestQuestion();
            }
        });
    }

    @Override
    public void onError(Throwable error) {
        inTurn.execute(this::end);
    }

    @Override
    public void onCompleted() {
        inTurn.execute(() -> {
            if (!ended) {
                end();
                answers.onCompleted();
            }
        });
    }

    private Answer answer(Question question) {
        try {
            return handler.answer(question);
        } catch (FrameFiles.Missing missing) {
            return Answer.newBuilder().setMissingFrame(missing.id).build();
        } catch (RuntimeException | LinkageError e) {
            return Answer.newBuilder().setProblem(ErrorMessages.explain(e)).build();
        }
    }

    private void requestQuestion() {
        if (!ended && !questionRequested && answers.isReady()) {
            questionRequested = true;
            answers.request(1);
        }
    }

    private void end() {
        ended = true;
        handler.close();
    }
}
