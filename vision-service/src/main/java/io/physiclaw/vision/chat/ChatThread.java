package io.physiclaw.vision.chat;

import io.physiclaw.vision.image.Box;
import java.util.List;

/** @param messages from the top down, without any draft */
public record ChatThread(String title, List<Message> messages) {
    public record Message(boolean incoming, String text, Box box) {}
}
