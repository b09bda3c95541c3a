package io.physiclaw.orchestrator.tools.typing;

import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.phone.RowSearch;
import io.physiclaw.proto.vision.Element;
import io.physiclaw.proto.vision.View;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads what a long press on a field has brought up, and the question that may follow it. */
public record EditMenu(View before, View now) {
    private static final List<String> PASTE = List.of("Paste", "粘贴", "貼上");
    private static final List<String> SELECT_ALL = List.of("Select All", "全选", "全選");
    private static final List<String> CUT = List.of("Cut", "剪切", "剪下");
    private static final List<String> ALLOW = List.of("Allow Paste", "允许粘贴", "允許貼上");
    private static final List<String> FORBID = List.of("Don't Allow Paste", "不允许粘贴", "不允許貼上");

    /** A keyboard may have a Paste key too, so the one nearest the field. */
    Optional<ScreenBox> paste(ScreenBox field) {
        return nearest(PASTE, field);
    }

    public Optional<ScreenBox> selectAll(ScreenBox field) {
        return nearest(SELECT_ALL, field);
    }

    /** Whether the press selected text, which pasting would replace. */
    public boolean offersCut() {
        return !newRowsSaying(CUT).isEmpty();
    }

    boolean asksPermission() {
        return !newRowsSaying(ALLOW).isEmpty() || !newRowsSaying(FORBID).isEmpty();
    }

    /** One answer is the other less a word, which a poor reading can drop. So both must be read. */
    Optional<ScreenBox> allow() {
        List<ScreenBox> allow = newRowsSaying(ALLOW);
        return allow.size() == 1 && newRowsSaying(FORBID).size() == 1 ? Optional.of(allow.get(0)) : Optional.empty();
    }

    private Optional<ScreenBox> nearest(List<String> labels, ScreenBox field) {
        return newRowsSaying(labels).stream()
                .min(Comparator.comparingDouble(
                        row -> Math.abs(row.centre().y() - field.centre().y())));
    }

    /** What was there before is the app's own text, whatever it says. */
    private List<ScreenBox> newRowsSaying(List<String> labels) {
        return labels.stream()
                .flatMap(label -> {
                    List<Element> rows = RowSearch.rowsSaying(now, label);
                    // The app's own may have moved, as when the press raised the keyboard.
                    int old = RowSearch.rowsSaying(before, label).size();
                    List<Element> placedAnew = rows.stream()
                            .filter(row -> !RowSearch.isInPlace(row, before))
                            .toList();
                    return placedAnew.size() > rows.size() - old ? Stream.empty() : placedAnew.stream();
                })
                .map(row -> ScreenBox.of(row.getBox()))
                .toList();
    }
}
