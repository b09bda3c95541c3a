package io.physiclaw.vision.rpc;

import com.google.common.base.Stopwatch;
import com.google.protobuf.Empty;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import io.grpc.stub.ServerCallStreamObserver;
import io.grpc.stub.StreamObserver;
import io.physiclaw.common.DaemonThreads;
import io.physiclaw.common.Problem;
import io.physiclaw.proto.vision.Answer;
import io.physiclaw.proto.vision.Pattern;
import io.physiclaw.proto.vision.PatternSize;
import io.physiclaw.proto.vision.Picture;
import io.physiclaw.proto.vision.PictureReading;
import io.physiclaw.proto.vision.Question;
import io.physiclaw.proto.vision.VisionGrpc;
import io.physiclaw.proto.vision.VisionStatus;
import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.PictureFile;
import io.physiclaw.vision.image.Pixels;
import io.physiclaw.vision.quality.Quality;
import io.physiclaw.vision.reading.ReaderLoader;
import io.physiclaw.vision.reading.ScreenReader;
import io.physiclaw.vision.screen.ScreenInterpreter;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.opencv.core.Mat;

/** The gRPC contract. All work on pixels leaves the caller's thread, which is an event loop. */
public class VisionService extends VisionGrpc.VisionImplBase {
    private static final int WORKERS = 8;
    private static final int MOST_FILES_AT_ONCE = 3;
    private static final int LONGEST_READ_EDGE_PX = 4096;

    private final ReaderLoader loader;
    private final Executor streamWorkers = workers("question", WORKERS);
    // Apart from the streams, so that files waiting their turn do not hold up the camera's frames.
    private final Executor fileWorker = workers("picture-reader", 1);
    private final Semaphore roomForFiles = new Semaphore(MOST_FILES_AT_ONCE);

    public VisionService(ReaderLoader loader) {
        this.loader = loader;
    }

    @Override
    public void getStatus(Empty request, StreamObserver<VisionStatus> reply) {
        ReaderLoader.State state = loader.state();
        reply.onNext(VisionStatus.newBuilder()
                .setReady(state.reader() != null)
                .setDetail(state.detail())
                .build());
        reply.onCompleted();
    }

    @Override
    public StreamObserver<Question> examine(StreamObserver<Answer> answers) {
        var session = new QuestionSession(
                (ServerCallStreamObserver<Answer>) answers, new QuestionHandler(loader::reader), streamWorkers);
        session.begin();
        return session;
    }

    @Override
    public void readPicture(Picture picture, StreamObserver<PictureReading> reply) {
        if (!roomForFiles.tryAcquire()) {
            reply.onError(Status.RESOURCE_EXHAUSTED
                    .withDescription("Other pictures are waiting to be read. Send one at a time.")
                    .asRuntimeException());
            return;
        }
        fileWorker.execute(() -> respond(reply, () -> {
            try {
                return read(picture);
            } finally {
                roomForFiles.release();
            }
        }));
    }

    @Override
    public void drawPattern(PatternSize size, StreamObserver<Pattern> reply) {
        streamWorkers.execute(() -> respond(
                reply, () -> VisionMessages.pattern(VisionMessages.board(size).blocks())));
    }

    private PictureReading read(Picture picture) {
        ScreenReader reader = readyReader();
        var stopwatch = Stopwatch.createStarted();
        var file = new PictureFile(picture.getFile().toByteArray());
        try (var mats = new Mats()) {
            Mat screen = file.colourWithin(mats, LONGEST_READ_EDGE_PX);
            return ViewMessages.reading(new ScreenInterpreter().interpret(screen, reader))
                    .setDurationMs((int) stopwatch.elapsed().toMillis())
                    .setQuality(VisionMessages.quality(Quality.of(Pixels.grey(mats, screen))))
                    .build();
        }
    }

    private ScreenReader readyReader() {
        try {
            return loader.reader();
        } catch (Problem e) {
            throw Status.FAILED_PRECONDITION.withDescription(e.getMessage()).asRuntimeException();
        }
    }

    private static <T> void respond(StreamObserver<T> reply, Supplier<T> work) {
        try {
            reply.onNext(work.get());
            reply.onCompleted();
        } catch (StatusRuntimeException e) {
            reply.onError(e);
        } catch (RuntimeException | LinkageError e) {
            Status status = e instanceof Problem ? Status.INVALID_ARGUMENT : Status.INTERNAL;
            reply.onError(status.withDescription(ErrorMessages.explain(e)).asRuntimeException());
        }
    }

    private static Executor workers(String name, int count) {
        return Executors.newFixedThreadPool(count, DaemonThreads.named(name));
    }
}
