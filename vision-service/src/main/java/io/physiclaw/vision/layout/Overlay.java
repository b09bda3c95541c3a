package io.physiclaw.vision.layout;

import io.physiclaw.vision.image.Box;

/** Something that lies over the page. */
public record Overlay(Kind kind, Box box) {
    public enum Kind {
        /** Also a sheet. The page is dimmed, and takes no touches. */
        DIALOG,
        /** A notification at the top. */
        BANNER
    }
}
