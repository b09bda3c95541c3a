package io.physiclaw.vision.rpc;

import com.google.protobuf.ByteString;
import io.physiclaw.common.Problem;
import io.physiclaw.proto.vision.BoldComparison;
import io.physiclaw.proto.vision.Change;
import io.physiclaw.proto.vision.Look;
import io.physiclaw.proto.vision.LookMatch;
import io.physiclaw.proto.vision.LookSearch;
import io.physiclaw.vision.change.BoldChanges;
import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Mesh;
import io.physiclaw.vision.image.PictureFile;
import io.physiclaw.vision.image.Rectifier;
import io.physiclaw.vision.landmark.Edge;
import io.physiclaw.vision.landmark.EdgeField;
import io.physiclaw.vision.landmark.Lessons;
import io.physiclaw.vision.landmark.Shape;
import io.physiclaw.vision.landmark.ShapeSearch;
import io.physiclaw.vision.landmark.Surroundings;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.MatOfByte;
import org.opencv.core.Point;
import org.opencv.core.Scalar;
import org.opencv.imgcodecs.Imgcodecs;

/** Answers one question about the carriage or the phone. Its mesh follows the carriage, and is not worth caching. */
final class LandmarkAnswers implements AutoCloseable {
    private static final double MOST_TURN_DEGREES = 10;

    private final Mats mats = new Mats();
    private final Rectifier rectifier;

    LandmarkAnswers(Mesh mesh) {
        rectifier = new Rectifier(mesh.inHalvedFrame());
    }

    Look learnCarriage(DecodedFrame onWhite, DecodedFrame onBlack) {
        Mat silhouette = Lessons.silhouette(mats, picture(onWhite), picture(onBlack));
        MatOfByte png = mats.own(new MatOfByte());
        Imgcodecs.imencode(".png", silhouette, png);
        return look(Lessons.carriage(field(onWhite), field(onBlack), silhouette))
                .setSilhouettePng(ByteString.copyFrom(png.toArray()))
                .build();
    }

    Look learnPhone(DecodedFrame one, DecodedFrame other, io.physiclaw.proto.vision.Box display) {
        return look(Lessons.phone(field(one), field(other), Messages.box(display)))
                .build();
    }

    LookMatch find(DecodedFrame frame, LookSearch search) {
        if (search.getLook().getEdgesCount() == 0 || !(search.getTurnEitherWayDegrees() <= MOST_TURN_DEGREES)) {
            throw new Problem("A search needs a look that has edges, and at most %.0f degrees of turn either way."
                    .formatted(MOST_TURN_DEGREES));
        }
        var shape = new Shape(search.getLook().getEdgesList().stream()
                .map(edge -> new Edge(edge.getXPx(), edge.getYPx(), edge.getCos(), edge.getSin()))
                .toList());
        var range = new ShapeSearch.Range(
                search.getShiftPx(),
                Math.toRadians(search.getTurnDegrees()),
                Math.toRadians(search.getTurnEitherWayDegrees()));
        ShapeSearch.Match match = ShapeSearch.find(field(frame), shape, range);
        return LookMatch.newBuilder()
                .setXPx(match.best().x())
                .setYPx(match.best().y())
                .setTurnDegrees(Math.toDegrees(match.best().turnRadians()))
                .setScore(match.best().score())
                .setRivalScore(match.rivalScore())
                .build();
    }

    Change compareBoldly(DecodedFrame earlier, DecodedFrame later, BoldComparison how) {
        try (var then = new Rectifier(Messages.mesh(how.getEarlierMesh()).inHalvedFrame())) {
            var before = new BoldChanges.Shot(earlier.colourAtHalfSize(), then);
            Mat now = picture(later);
            Mat was = sizedLike(now, before.picture(mats));
            Mat watched = how.hasOnly() ? surroundings(how.getOnly(), now).maskFor(mats, was, now) : whole(now);
            return Messages.change(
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
        Mat silhouette = new PictureFile(only.getCarriage().getSilhouettePng().toByteArray()).grey(mats);
        var target = new Point(only.getTargetX() * picture.cols(), only.getTargetY() * picture.rows());
        return new Surroundings(
                sizedLike(picture, silhouette), Messages.box(only.getScreen()), target, only.getRadiusPx());
    }

    private static Mat sizedLike(Mat picture, Mat other) {
        if (!other.size().equals(picture.size())) {
            throw new Problem("A bold comparison needs both meshes, and the carriage's silhouette, in one size.");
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
                        .setSin(edge.sin())));
        return look;
    }
}
