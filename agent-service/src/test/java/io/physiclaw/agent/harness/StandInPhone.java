package io.physiclaw.agent.harness;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Iterables;
import com.google.protobuf.ByteString;
import io.physiclaw.agent.screen.ViewRows;
import io.physiclaw.proto.tools.ToolReply;
import io.physiclaw.proto.vision.Element;
import io.physiclaw.proto.vision.View;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A fake phone whose screens are only text: a keypad and a chat app. It records every touch. */
public final class StandInPhone {
    private static final int KEYS_IN_A_CALL = 20;
    private static final int BUBBLES_IN_VIEW = 10;
    private static final ByteString PICTURE = ByteString.copyFrom(new byte[6000]);

    private record Bubble(String text, boolean mine) {}

    private final Map<String, List<Bubble>> threads = new LinkedHashMap<>();
    private final Map<String, List<String>> pressedByTask = new LinkedHashMap<>();
    private final List<String> calls = new ArrayList<>();
    private String screen = "home";
    private String task = "";
    private String draft = "";
    private int scrolledBack;
    private int page;
    private boolean jammed;
    private boolean paymentApproved;

    public synchronized void jam(boolean jammed) {
        this.jammed = jammed;
    }

    public synchronized void receive(String from, String text) {
        threads.computeIfAbsent(from, any -> new ArrayList<>()).add(new Bubble(text, false));
    }

    /** Takes the pad back to its first page, with nothing pressed. */
    public synchronized void resetPad() {
        page = 0;
        pressedByTask.clear();
    }

    public synchronized void leaveDraft(String text) {
        draft = text;
    }

    public synchronized List<String> sentTo(String name) {
        return threads.get(name).stream().filter(Bubble::mine).map(Bubble::text).toList();
    }

    public synchronized List<String> pressedFor(String task) {
        return List.copyOf(pressedByTask.getOrDefault(task, List.of()));
    }

    public synchronized List<String> pressed() {
        return pressedByTask.values().stream().flatMap(List::stream).toList();
    }

    /** The names of the tools that were called. */
    public synchronized List<String> calls() {
        return List.copyOf(calls);
    }

    synchronized void approvePayment() {
        paymentApproved = true;
    }

    synchronized ToolReply call(String task, String tool, JsonNode arguments) {
        this.task = task;
        calls.add(tool);
        View before = view();
        ToolReply.Builder reply = ToolReply.newBuilder().setReport(tool + " was done.");
        switch (tool) {
            case "unlock_phone" -> {
                if (jammed) {
                    return reply.setFailed(true)
                            .setReport("No passcode is stored.")
                            .build();
                }
            }
            case "home_screen" -> screen = "home";
            case "open_app" -> screen = arguments.path("name").asText();
            case "go_back" -> screen = threads.containsKey(screen) ? "Chat" : screen;
            case "swipe" -> scroll(arguments.path("direction").asText().equals("down") ? 4 : -4);
            case "type_text" -> type(arguments, reply);
            case "tap" -> {
                if (isOnSend(before, arguments)) {
                    threads.get(screen).add(new Bubble(draft, true));
                    draft = "";
                    scrolledBack = 0;
                } else {
                    tap(rowAt(before, arguments), reply);
                }
            }
            default -> {}
        }
        View view = view();
        reply.setScreen(view.equals(before) ? ToolReply.Screen.UNCHANGED : ToolReply.Screen.CHANGED);
        return reply.setListing(listing(view))
                .setView(view.toBuilder()
                        .setAnnotatedJpeg(arguments.path("picture").asBoolean(true) ? PICTURE : ByteString.EMPTY))
                .build();
    }

    /** One call has time for so many keys. */
    private void type(JsonNode arguments, ToolReply.Builder reply) {
        String text = arguments.path("text").asText();
        int from = arguments.path("skip").asInt();
        int to = Math.min(text.length(), from + KEYS_IN_A_CALL);
        draft = (arguments.path("replace").asBoolean() ? "" : draft) + text.substring(from, to);
        if (to < text.length()) {
            reply.setFailed(true).setReport("Call again with the same text and skip: %d.".formatted(to));
        }
    }

    private void tap(Element row, ToolReply.Builder reply) {
        String label = row.getLabel();
        if (screen.equals("Chat")) {
            screen = Iterables.get(threads.keySet(), (row.getId() - 1) / 2);
            scrolledBack = 0;
        } else if (label.equals("Pay") && !paymentApproved) {
            reply.setFailed(true).setReport("Approval needed.").setApprovalId("A1");
        } else if (screen.equals("Pad")) {
            page += label.equals("Next") ? 1 : 0;
            pressedByTask.computeIfAbsent(task, any -> new ArrayList<>()).add(label);
        }
    }

    private void scroll(int bubbles) {
        int hidden = Math.max(0, threads.getOrDefault(screen, List.of()).size() - BUBBLES_IN_VIEW);
        scrolledBack = Math.max(0, Math.min(hidden, scrolledBack + bubbles));
    }

    private View view() {
        var view = new ViewBuilder().row(screen, 0.4, 0.6, 0.07);
        if (screen.equals("Pad")) {
            List<String> done =
                    pressedFor(task).stream().filter(key -> key.length() == 1).toList();
            Stream.concat(
                            Stream.of("A", "B", "C", "Next", "Pay", "Dead", "Page " + page, "Pressed: " + done),
                            IntStream.range(0, 20).mapToObj(n -> "An ordinary row of a list, number " + n))
                    .forEach(label -> view.next(label, 0.1, 0.5, 0.03));
        } else if (screen.equals("Chat")) {
            threads.forEach((name, bubbles) ->
                    view.next(name, 0.2, 0.4, 0.06).next(Iterables.getLast(bubbles).text, 0.2, 0.6, 0.03));
        } else if (threads.containsKey(screen)) {
            List<Bubble> all = threads.get(screen);
            int end = all.size() - scrolledBack;
            view.titled();
            all.subList(Math.max(0, end - BUBBLES_IN_VIEW), end)
                    .forEach(bubble -> view.message(bubble.text, !bubble.mine));
            view.composer(draft);
        }
        return view.build();
    }

    private static boolean isOnSend(View view, JsonNode target) {
        var composer = view.getScreen().getThread().getComposer();
        return composer.hasSend()
                && ViewRows.holds(
                        composer.getSend(),
                        target.at("/bbox/0").asDouble(),
                        target.at("/bbox/1").asDouble());
    }

    private static Element rowAt(View view, JsonNode target) {
        double top = target.at("/bbox/1").asDouble();
        double y = (top + target.at("/bbox/3").asDouble(top)) / 2;
        return view.getElementsList().stream()
                .filter(row -> row.getId() == target.path("element").asInt(-1)
                        || row.getLabel().equals(target.path("text").asText())
                        || (row.getBox().getTop() < y && y < row.getBox().getBottom()))
                .findFirst()
                .orElseThrow();
    }

    private static String listing(View view) {
        return view.getElementsList().stream()
                .map(row -> String.format(
                        Locale.ROOT,
                        "\n%d [text] \"%s\" [%.3f,%.3f,%.3f,%.3f] 0.99",
                        row.getId(),
                        row.getLabel(),
                        row.getBox().getLeft(),
                        row.getBox().getTop(),
                        row.getBox().getRight(),
                        row.getBox().getBottom()))
                .collect(joining("", "id [kind] \"label\" [left,top,right,bottom] conf", ""));
    }
}
