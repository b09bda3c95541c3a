package io.physiclaw.vision.chat;

import io.physiclaw.vision.image.Box;
import java.util.List;
import java.util.Optional;

/**
 * @param title empty while a banner covers it
 * @param messages from the top down, without any draft
 */
public record ChatThread(String title, List<Message> messages, Composer composer) {
    /**
     * @param incoming false if its side is in doubt
     * @param text with a line break wherever the screen has one
     */
    public record Message(boolean incoming, String text, Box box) {}

    /**
     * @param field a part of it where a tap meets no other control
     * @param draft empty if the field is, or shows only a hint
     */
    public record Composer(Box field, String draft, Optional<Box> send) {}
}
