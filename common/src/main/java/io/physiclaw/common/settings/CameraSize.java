package io.physiclaw.common.settings;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The size of a camera's frames. */
public record CameraSize(int widthPx, int heightPx) {
    private static final Pattern WRITTEN = Pattern.compile("([1-9]\\d{2,3}) *[xX×] *([1-9]\\d{2,3})");

    static CameraSize parse(String text) {
        Matcher size = WRITTEN.matcher(text);
        if (!size.matches()) {
            throw new IllegalArgumentException(text);
        }
        return new CameraSize(Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2)));
    }

    @Override
    public String toString() {
        return widthPx + "x" + heightPx;
    }
}
