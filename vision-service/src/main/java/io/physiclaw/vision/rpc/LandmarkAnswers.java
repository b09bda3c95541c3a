package io.physiclaw.vision.rpc;

import com.google.protobuf.ByteString;
import io.physiclaw.common.Problem;
import io.physiclaw.proto.vision.BoldComparison;
import io.physiclaw.proto.vision.Change;
import io.physiclaw.proto.vision.Look;
import io.physiclaw.proto.vision.LookMatch;
import io.physiclaw.proto.vision.LookSearch;
import io.physiclaw.proto.vision.Mask;
import io.physiclaw.proto.vision.PlacedLooks;
import io.physiclaw.vision.change.BoldChanges;
import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Mesh;
import io.physiclaw.vision.image.Pixels;
import io.physiclaw.vision.image.Rectifier;
import io.physiclaw.vision.landmark.Edge;
import io.physiclaw.vision.landmark.EdgeField;
import io.physiclaw.vision.landmark.PlacedShape;
import io.physiclaw.vision.landmark.Shape;
import io.physiclaw.vision.landmark.ShapeSearch;
import io.physiclaw.vision.landmark.Surroundings;
import io.physiclaw.vision.landmark.TemplateLearner;
import io.physiclaw.vision.landmark.Triangulation;
import java.util.List;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.MatOfByte;
import org.opencv.core.Point;
import org.opencv.core.Scalar;
import org.opencv.imgproc.Imgproc;

/** Answers one question about the carriage or the phone. Its mesh follows the carriage, and is not worth caching. */
final class LandmarkAnswers implements AutoCloseable {
    private static final double MOST_TURN_DEGREES = 10;

    private final Mats mats = new Mats();
    private final Rectifier rectifier;

    LandmarkAnswers(Mesh mesh) {
        rectifier = new Rectifier(mesh.inHalvedFrame());
    }

    static PlacedLooks learnCarriage(PlacedLooks traced) {
        List<Shape> solid = Triangulation.solidParts(shapes(traced));
        PlacedLooks.Builder learned = traced.toBuilder();
        for (int i = 0; i < solid.size(); i++) {
            learned.getLooksBuilder(i).setLook(look(solid.get(i)));
        }
        return learned.build();
    }

    Look traceCarriage(DecodedFrame onWhite, DecodedFrame onBlack, List<DecodedFrame> elsewhere) {
        return look(TemplateLearner.movingEdges(
                        List.of(field(onWhite), field(onBlack)),
                        elsewhere.stream().map(this::field).toList(),
                        TemplateLearner.silhouette(mats, picture(onWhite), picture(onBlack))))
                .build();
    }

    Mask findSilhouette(DecodedFrame onWhite, DecodedFrame onBlack) {
        Mat silhouette = TemplateLearner.silhouette(mats, picture(onWhite), picture(onBlack));
        return Mask.newBuilder()
                .setColumns(silhouette.cols())
                .setCells(ByteString.copyFrom(Pixels.bytes(silhouette)))
                .build();
    }

    Look learnPhone(DecodedFrame one, DecodedFrame other, io.physiclaw.proto.vision.Box display) {
        return look(TemplateLearner.phone(field(one), field(other), VisionMessages.box(display)))
                .build();
    }

    LookMatch find(DecodedFrame frame, LookSearch search) {
        List<PlacedShape> looks = shapes(search.getLooks());
        if (looks.isEmpty()
                || looks.stream().anyMatch(look -> look.shape().edges().isEmpty())
                || !(search.getTurnEitherWayDegrees() <= MOST_TURN_DEGREES)) {
            throw new Problem("A search needs looks that have edges, and at most %.0f degrees of turn either way."
                    .formatted(MOST_TURN_DEGREES));
        }
        var range = new ShapeSearch.Range(search.getShiftPx(), Math.toRadians(search.getTurnEitherWayDegrees()));
        ShapeSearch.Match match = ShapeSearch.find(field(frame), looks, range);
        return LookMatch.newBuilder()
                .setXPx(match.best().x())
                .setYPx(match.best().y())
                .setTurnDegrees(Math.toDegrees(match.best().turnRadians()))
                .setScore(match.best().score())
                .setRivalScore(match.rivalScore())
                .build();
    }

    Change compareBoldly(DecodedFrame earlier, DecodedFrame later, BoldComparison how) {
        try (var then = new Rectifier(VisionMessages.mesh(how.getEarlierMesh()).inHalvedFrame())) {
            var before = new BoldChanges.Shot(earlier.colourAtHalfSize(), then);
            Mat now = picture(later);
            Mat was = sizedLike(now, before.picture(mats));
            Mat watched = how.hasOnly() ? surroundings(how.getOnly(), now).maskFor(mats, was, now) : whole(now);
            return VisionMessages.change(
                    BoldChanges.between(before, new BoldChanges.Shot(later.colourAtHalfSize(), rectifier), watched));
        }
    }

    @Override
    public void close() {
        rectifier.close();
        mats.close();
    }

    private Mat picture(DecodedFrame frame) {
        return rectifier.rectify(mats, frame.colourAtHalfSize());
    }

    private EdgeField field(DecodedFrame frame) {
        return new EdgeField(picture(frame), rectifier.rectify(mats, whole(frame.colourAtHalfSize())));
    }

    private Mat whole(Mat picture) {
        return mats.own(new Mat(picture.size(), CvType.CV_8U, Scalar.all(255)));
    }

    private Surroundings surroundings(BoldComparison.Surroundings only, Mat picture) {
        Mask mask = only.getIgnored();
        byte[] cells = mask.getCells().toByteArray();
        if (mask.getColumns() < 1 || cells.length == 0 || cells.length % mask.getColumns() != 0) {
            throw new Problem("A mask needs whole rows of cells.");
        }
        Mat ignored = mats.own(mats.own(new MatOfByte(cells)).reshape(1, cells.length / mask.getColumns()));
        return new Surroundings(
                mats.from(out -> Imgproc.resize(ignored, out, picture.size(), 0, 0, Imgproc.INTER_NEAREST_EXACT)),
                new Point(only.getTargetX() * picture.cols(), only.getTargetY() * picture.rows()),
                only.getRadiusPx());
    }

    private static List<PlacedShape> shapes(PlacedLooks looks) {
        return looks.getLooksList().stream()
                .map(placed -> new PlacedShape(shape(placed.getLook()), placed.getXPx(), placed.getYPx()))
                .toList();
    }

    private static Shape shape(Look look) {
        return new Shape(look.getEdgesList().stream()
                .map(edge -> new Edge(
                        edge.getXPx(),
                        edge.getYPx(),
                        edge.getCos(),
                        edge.getSin(),
                        edge.getParallax(),
                        edge.getOutline()))
                .toList());
    }

    private static Mat sizedLike(Mat picture, Mat other) {
        if (!other.size().equals(picture.size())) {
            throw new Problem("A bold comparison needs both meshes in one size.");
        }
        return other;
    }

    private static Look.Builder look(Shape shape) {
        Look.Builder look = Look.newBuilder();
        shape.edges()
                .forEach(edge -> look.addEdges(Look.Edge.newBuilder()
                        .setXPx(edge.x())
                        .setYPx(edge.y())
                        .setCos(edge.cos())
                        .setSin(edge.sin())
                        .setParallax(edge.parallax())
                        .setOutline(edge.outline())));
        return look;
    }
}
