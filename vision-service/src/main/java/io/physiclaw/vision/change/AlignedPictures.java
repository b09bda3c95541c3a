package io.physiclaw.vision.change;

import java.util.function.UnaryOperator;
import org.opencv.core.Mat;

/** Two aligned pictures of one rectangle. */
record AlignedPictures(Mat before, Mat after) {
    AlignedPictures map(UnaryOperator<Mat> operation) {
        return new AlignedPictures(operation.apply(before), operation.apply(after));
    }
}
