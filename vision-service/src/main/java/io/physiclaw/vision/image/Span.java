package io.physiclaw.vision.image;

/** A run of rows or columns, which includes {@code from} and ends before {@code to}. */
public record Span(int from, int to) {
    public int length() {
        return to - from;
    }

    public int middle() {
        return (from + to) / 2;
    }
}
