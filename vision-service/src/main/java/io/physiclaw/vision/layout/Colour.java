package io.physiclaw.vision.layout;

/** As the camera saw it, in levels from 0 to 255. Glare and vignetting shift it by tens of levels across one screen. */
public record Colour(double blue, double green, double red) {
    public double brightness() {
        return 0.114 * blue + 0.587 * green + 0.299 * red;
    }

    /** 0 for a grey. */
    public double chroma() {
        return Math.max(blue, Math.max(green, red)) - Math.min(blue, Math.min(green, red));
    }

    /** How far they differ other than in brightness, which is what glare changes most. */
    public double tintDistanceTo(Colour other) {
        return new Colour(blue - other.blue, green - other.green, red - other.red).chroma();
    }

    /** In the channel that differs most. */
    public double distanceTo(Colour other) {
        return Math.max(
                Math.abs(blue - other.blue), Math.max(Math.abs(green - other.green), Math.abs(red - other.red)));
    }
}
