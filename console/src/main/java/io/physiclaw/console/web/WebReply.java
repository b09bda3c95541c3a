package io.physiclaw.console.web;

import com.google.protobuf.ByteString;
import java.util.Map;

/** What a request is answered with. */
public sealed interface WebReply {
    /** A whole page, with the bar that every page has. */
    record Page(String template, Map<String, ?> data) implements WebReply {}

    /** Parts of a page that is already open. */
    record Parts(String template, Map<String, ?> data) implements WebReply {}

    record File(String type, ByteString content) implements WebReply {}

    /** @param location where the browser goes on to, or empty if it stays */
    record Next(String location, String notice) implements WebReply {}

    static WebReply jpeg(ByteString content) {
        return new File("image/jpeg", content);
    }

    static WebReply goTo(String location) {
        return new Next(location, "");
    }

    static WebReply notice(String notice) {
        return new Next("", notice);
    }
}
