package io.physiclaw.eval;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What a task may change on the simulated phone, as named facts. */
record PhoneState(JsonNode apps) {
    static final String PAID = "paid";
    static final String BOOKED = "booked";
    static final String SAVED = "saved";
    static final String CHECK_INS = "check-ins";
    static final String NOTE = "note";
    static final String CALLED = "called";
    static final String PLAYING = "playing";
    static final String VOLUME = "volume to the nearest 5";
    static final String CROSSFADE = "crossfade";
    static final String QUEUE = "queue";
    static final String PARKED = "parked";

    static String alarm(String time) {
        return "alarm " + time;
    }

    static String setting(String title) {
        return "setting " + title;
    }

    static String inCart(String good) {
        return "cart " + good;
    }

    static String sentTo(String thread) {
        return "sent to " + thread;
    }

    static String photoSentTo(String thread) {
        return "photo sent to " + thread;
    }

    static String likedIn(String thread) {
        return "liked in " + thread;
    }

    static String onOrOff(boolean on) {
        return on ? "on" : "off";
    }

    Stream<JsonNode> each(String pointer) {
        return apps.at(pointer).valueStream();
    }

    List<String> queue() {
        return each("/music/queue").map(JsonNode::asText).toList();
    }

    /** The facts that differ from an earlier state's. One that is a list gives what was added to it. */
    Map<String, String> changesSince(PhoneState earlier) {
        Map<String, List<String>> before = earlier.facts();
        Map<String, List<String>> after = facts();
        Map<String, String> changes = new TreeMap<>();
        for (String fact : Sets.union(before.keySet(), after.keySet())) {
            List<String> was = before.getOrDefault(fact, List.of());
            List<String> is = new ArrayList<>(after.getOrDefault(fact, List.of()));
            if (!is.equals(was)) {
                was.forEach(is::remove);
                changes.put(fact, String.join(" | ", is));
            }
        }
        return changes;
    }

    private Map<String, List<String>> facts() {
        ListMultimap<String, String> facts = ArrayListMultimap.create();
        each("/clock/alarms")
                .forEach(alarm -> facts.put(
                        alarm(text(alarm, "time")), onOrOff(alarm.path("on").asBoolean())));
        apps.at("/settings/switches").forEachEntry((title, on) -> facts.put(setting(title), onOrOff(on.asBoolean())));
        each("/shop/cart").forEach(line -> facts.put(inCart(text(line, "name")), text(line, "quantity")));
        each("/shop/payments")
                .forEach(payment -> facts.put(PAID, text(payment, "yuan") + " by " + text(payment, "by")));
        each("/rides/booked").forEach(ride -> facts.put(BOOKED, text(ride, "kind") + " to " + text(ride, "place")));
        each("/feed/saved").forEach(title -> facts.put(SAVED, title.asText()));
        facts.put(CHECK_INS, apps.at("/shop/check_ins").asText());
        facts.put("subscriptions", apps.at("/feed/subscriptions").asText());
        facts.put(NOTE, apps.at("/notes/text").asText());
        each("/contacts/called").forEach(name -> facts.put(CALLED, name.asText()));
        each("/parking/tickets")
                .forEach(ticket -> facts.put(PARKED, text(ticket, "zone") + " until " + text(ticket, "until")));
        each("/tiles/on").forEach(tile -> facts.put("tile " + tile.asText(), "on"));
        facts.put(PLAYING, apps.at("/music/playing").asText());
        facts.put(VOLUME, Long.toString(5 * Math.round(apps.at("/music/volume").asDouble() / 5)));
        facts.put(CROSSFADE, apps.at("/music/crossfade").asText());
        facts.put(QUEUE, String.join(", ", queue()));
        Stream.concat(each("/messages/threads"), each("/chats/threads"))
                .forEach(thread -> thread.path("messages").forEach(message -> {
                    String name = text(thread, "name");
                    if (!message.path("mine").asBoolean()) {
                        facts.put("received from " + name, text(message, "text"));
                    } else if (text(message, "photo").isEmpty()) {
                        facts.put(sentTo(name), text(message, "text"));
                    } else {
                        facts.put(photoSentTo(name), text(message, "photo"));
                    }
                    if (message.path("liked").asBoolean()) {
                        facts.put(likedIn(name), text(message, "text"));
                    }
                }));
        return Multimaps.asMap(facts);
    }

    static String text(JsonNode parent, String field) {
        return parent.path(field).asText();
    }
}
