package io.physiclaw.benchmarks.campaign.virtual;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.protobuf.ByteString;
import com.google.protobuf.Empty;
import io.grpc.StatusRuntimeException;
import io.grpc.stub.StreamObserver;
import io.physiclaw.benchmarks.campaign.virtual.VirtualCamera.Glimpse;
import io.physiclaw.proto.vision.Answer;
import io.physiclaw.proto.vision.BoldComparison;
import io.physiclaw.proto.vision.Box;
import io.physiclaw.proto.vision.Change;
import io.physiclaw.proto.vision.Frame;
import io.physiclaw.proto.vision.Look;
import io.physiclaw.proto.vision.LookMatch;
import io.physiclaw.proto.vision.LookSearch;
import io.physiclaw.proto.vision.Mask;
import io.physiclaw.proto.vision.Mesh;
import io.physiclaw.proto.vision.PlacedLooks;
import io.physiclaw.proto.vision.Question;
import io.physiclaw.proto.vision.View;
import io.physiclaw.proto.vision.VisionGrpc;
import io.physiclaw.proto.vision.VisionStatus;
import io.physiclaw.simulator.camera.Optics;
import io.physiclaw.simulator.world.Dice;
import io.physiclaw.simulator.world.Fraction;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Answers a gesture's questions by geometry, with noise. It knows only what the frame in question shows. */
final class VirtualVision extends VisionGrpc.VisionImplBase {
    static final Look PHONE =
            Look.newBuilder().addEdges(Look.Edge.getDefaultInstance()).build();

    private static final double MESH_PX_PER_MM = 4;
    private static final int CELLS_BETWEEN_SAMPLES = 3;

    private static final long RESTART_MS = 6000;
    private static final int FILES_KEPT = 6;
    private static final long READING_MS = 120;
    private static final long ANSWERING_MS = 25;
    private static final double CARRIAGE_NOISE_PX = 0.3;
    private static final double PHONE_NOISE_PX = 0.1;
    private static final double SMALLEST_VISIBLE_MOVE_MM = 0.5;

    /** About half of the carriage's head. */
    private static final int EDGE_PX = 30;

    private static final double CLEAR = 0.8;
    private static final double HALF_HIDDEN = 0.5;
    private static final double FAINT = 0.3;
    private static final Rectangle2D WHOLE = new Rectangle2D.Double(0, 0, 1, 1);

    private static final class MissingFrame extends RuntimeException {
        final String id;

        MissingFrame(String id) {
            this.id = id;
        }
    }

    private final VirtualTime time;
    private final VirtualLink link;
    private final VirtualCamera camera;
    private final Dice dice;
    /** Fewer than the real service keeps, so that frames also have to be sent again. */
    private final Cache<String, ByteString> files = CacheBuilder.newBuilder()
            .concurrencyLevel(1)
            .maximumSize(FILES_KEPT)
            .build();

    VirtualVision(VirtualTime time, VirtualLink link, VirtualCamera camera, Dice dice) {
        this.time = time;
        this.link = link;
        this.camera = camera;
        this.dice = dice;
    }

    /** One edge stands for the carriage. It lies so far from the tip. */
    static Look carriageAt(double acrossMm, double downMm, double parallax) {
        return Look.newBuilder()
                .addEdges(Look.Edge.newBuilder()
                        .setXPx((float) (acrossMm * MESH_PX_PER_MM))
                        .setYPx((float) (downMm * MESH_PX_PER_MM))
                        .setParallax((float) parallax))
                .build();
    }

    void kill() {
        link.setDown(true);
        files.invalidateAll();
        time.after(RESTART_MS, () -> link.setDown(false));
    }

    @Override
    public void getStatus(Empty request, StreamObserver<VisionStatus> caller) {
        link.answer(caller, () -> VisionStatus.newBuilder().setReady(true).build());
    }

    @Override
    public StreamObserver<Question> examine(StreamObserver<Answer> caller) {
        return new StreamObserver<>() {
            @Override
            public void onNext(Question question) {
                try {
                    caller.onNext(link.exchange(() -> answerOrAskAgain(question)));
                } catch (StatusRuntimeException failure) {
                    caller.onError(failure);
                }
            }

            @Override
            public void onError(Throwable failure) {}

            @Override
            public void onCompleted() {}
        };
    }

    private Answer answerOrAskAgain(Question question) {
        try {
            return answer(question);
        } catch (MissingFrame missing) {
            return Answer.newBuilder().setMissingFrame(missing.id).build();
        }
    }

    private Answer answer(Question question) {
        time.pass(question.hasRead() ? READING_MS : ANSWERING_MS);
        Glimpse now = glimpse(question.getFrame());
        Answer.Builder answer = Answer.newBuilder();
        switch (question.getAboutCase()) {
            case READ ->
                answer.setView(View.newBuilder()
                        .setAnnotatedJpeg(ByteString.copyFromUtf8(now.screen().name())));
            case COMPARE_WITH -> {
                Glimpse earlier = glimpse(question.getCompareWith());
                // At worst, pixels cannot tell a nudge from a new screen.
                answer.setChange(
                        earlier.arrangement().liesAs(now.arrangement())
                                ? change(earlier, now)
                                : changeOf(List.of(WHOLE)));
            }
            case COMPARE_BOLDLY -> {
                BoldComparison how = question.getCompareBoldly();
                Glimpse earlier = glimpse(how.getEarlier());
                answer.setChange(
                        how.hasOnly()
                                ? changeInSight(
                                        earlier,
                                        now,
                                        question.getMesh(),
                                        how.getOnly().getIgnored())
                                : change(earlier, now));
            }
            case FIND_LOOK -> answer.setMatch(find(question.getFindLook(), question.getMesh(), now));
            default -> answer.setProblem("A gesture does not ask for " + question.getAboutCase() + ".");
        }
        return answer.build();
    }

    private static Change change(Glimpse earlier, Glimpse later) {
        List<Rectangle2D> regions = new ArrayList<>();
        if (earlier.screen() != later.screen()) {
            regions.add(WHOLE);
        } else if (earlier.tip().distanceTo(later.tip()) > SMALLEST_VISIBLE_MOVE_MM) {
            Stream.of(earlier, later)
                    .forEach(each -> regions.addAll(
                            each.arrangement().hiddenBy(each.tip()).regions()));
        }
        return changeOf(regions);
    }

    /** A new screen shows where the machine is not, and the machine wherever the mask fails to allow for it. */
    private static Change changeInSight(Glimpse earlier, Glimpse later, Mesh mesh, Mask ignored) {
        Occlusion hiddenThen = earlier.arrangement().hiddenBy(earlier.tip());
        Occlusion hiddenNow = later.arrangement().hiddenBy(later.tip());
        Fraction origin = nodeOnScreen(later, mesh, 0);
        Fraction right = nodeOnScreen(later, mesh, mesh.getColumns() - 1);
        Fraction below = nodeOnScreen(later, mesh, mesh.getXPxCount() - mesh.getColumns());
        int columns = ignored.getColumns();
        int rows = ignored.getCells().size() / columns;
        Optional<Rectangle2D> changed = Optional.empty();
        for (int row = 0; row < rows; row += CELLS_BETWEEN_SAMPLES) {
            for (int column = 0; column < columns; column += CELLS_BETWEEN_SAMPLES) {
                double across = (column + 0.5) / columns;
                double down = (row + 0.5) / rows;
                var place = new Fraction(
                        origin.x() + across * (right.x() - origin.x()) + down * (below.x() - origin.x()),
                        origin.y() + across * (right.y() - origin.y()) + down * (below.y() - origin.y()));
                if (ignored.getCells().byteAt(row * columns + column) != 0) {
                    continue;
                }
                boolean coveredNow = hiddenNow.contains(place);
                boolean coveredThen = hiddenThen.contains(place);
                if (coveredNow != coveredThen || (!coveredNow && earlier.screen() != later.screen())) {
                    var cell = new Rectangle2D.Double(
                            (double) column / columns, (double) row / rows, 1.0 / columns, 1.0 / rows);
                    changed = Optional.of(changed.orElse(cell).createUnion(cell));
                }
            }
        }
        return changeOf(changed.stream().toList());
    }

    private static Fraction nodeOnScreen(Glimpse frame, Mesh mesh, int node) {
        return frame.arrangement().placeOf(new Point2D.Double(mesh.getXPx(node), mesh.getYPx(node)));
    }

    private static Change changeOf(List<Rectangle2D> regions) {
        Change.Builder change = Change.newBuilder()
                .setComparable(true)
                .setChangedFraction(regions.stream()
                        .mapToDouble(region -> region.getWidth() * region.getHeight())
                        .sum());
        regions.forEach(region -> change.addRegions(Box.newBuilder()
                .setLeft(region.getMinX())
                .setTop(region.getMinY())
                .setRight(region.getMaxX())
                .setBottom(region.getMaxY())));
        return change.build();
    }

    private LookMatch find(LookSearch search, Mesh mesh, Glimpse frame) {
        boolean ofPhone = search.getLooks().getLooks(0).getLook().equals(PHONE);
        Optional<LookMatch.Builder> found =
                ofPhone ? findPhone(mesh, frame) : findCarriage(search.getLooks(), mesh, frame);
        return found.filter(match -> Math.max(Math.abs(match.getXPx()), Math.abs(match.getYPx())) <= search.getShiftPx()
                        && Math.abs(match.getTurnDegrees()) <= search.getTurnEitherWayDegrees())
                .map(LookMatch.Builder::build)
                .orElse(LookMatch.getDefaultInstance());
    }

    private Optional<LookMatch.Builder> findCarriage(PlacedLooks looks, Mesh mesh, Glimpse frame) {
        Point2D pixel = frame.arrangement().pixelOfCarriage(frame.tip());
        double insidePx = Math.min(
                Math.min(pixel.getX(), Optics.WIDTH - pixel.getX()),
                Math.min(pixel.getY(), Optics.HEIGHT - pixel.getY()));
        boolean dark = frame.arrangement().isDark();
        if (insidePx < -EDGE_PX / 2.0
                || (dark && frame.arrangement().hiddenBy(frame.tip()).regions().isEmpty())) {
            return Optional.empty();
        }
        double score = dark ? FAINT : insidePx < EDGE_PX ? HALF_HIDDEN : CLEAR;
        return Unwarping.offsetOf(pixel, mesh).map(edge -> match(originOf(edge, looks), CARRIAGE_NOISE_PX, score));
    }

    /** Where the tip must be for the edge to appear there, by the look that was learned nearest. */
    private static Point2D originOf(Point2D seen, PlacedLooks looks) {
        PlacedLooks.Placed look = Collections.min(
                looks.getLooksList(),
                Comparator.comparingDouble(each -> seen.distance(
                        each.getXPx() + each.getLook().getEdges(0).getXPx(),
                        each.getYPx() + each.getLook().getEdges(0).getYPx())));
        Look.Edge edge = look.getLook().getEdges(0);
        double parallax = edge.getParallax();
        return new Point2D.Double(
                (seen.getX() - edge.getXPx() + parallax * look.getXPx()) / (1 + parallax),
                (seen.getY() - edge.getYPx() + parallax * look.getYPx()) / (1 + parallax));
    }

    private Optional<LookMatch.Builder> findPhone(Mesh mesh, Glimpse frame) {
        Function<Double, Optional<Point2D>> onAxis =
                down -> Unwarping.offsetOf(frame.arrangement().pixelOf(new Fraction(0.5, down)), mesh);
        return onAxis.apply(0.25)
                .flatMap(upper -> onAxis.apply(0.75).map(lower -> {
                    var middle =
                            new Point2D.Double((upper.getX() + lower.getX()) / 2, (upper.getY() + lower.getY()) / 2);
                    return match(middle, PHONE_NOISE_PX, frame.arrangement().isDark() ? FAINT : CLEAR)
                            .setTurnDegrees(Math.toDegrees(
                                    Math.atan2(upper.getX() - lower.getX(), lower.getY() - upper.getY())));
                }));
    }

    private LookMatch.Builder match(Point2D offset, double noisePx, double score) {
        return LookMatch.newBuilder()
                .setXPx(offset.getX() + dice.normal(noisePx))
                .setYPx(offset.getY() + dice.normal(noisePx))
                .setScore(score);
    }

    private Glimpse glimpse(Frame frame) {
        ByteString file = frame.getJpeg().isEmpty() ? files.getIfPresent(frame.getId()) : frame.getJpeg();
        if (file == null) {
            throw new MissingFrame(frame.getId());
        }
        files.put(frame.getId(), file);
        return camera.glimpseIn(file);
    }
}
