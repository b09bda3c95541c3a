package io.physiclaw.vision.change;

import java.util.function.UnaryOperator;
import org.opencv.core.Mat;

/** Two aligned pictures of one rectangle. */
record Pictures(Mat before, Mat after) {
    Pictures map(UnaryOperator<Mat> operation) {
        return new Pictures(operation.apply(before), operation.apply(after));
    }
}
