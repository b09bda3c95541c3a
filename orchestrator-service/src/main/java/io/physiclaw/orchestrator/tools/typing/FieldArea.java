package io.physiclaw.orchestrator.tools.typing;

import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.phone.ScreenRow;
import io.physiclaw.proto.vision.Element;
import io.physiclaw.proto.vision.View;
import java.util.List;

/**
 * The part of the screen in which a text field can be. It leaves out the suggestion strip above the keys, which echoes
 * the typing whatever the field holds.
 */
record FieldArea(double stripTop, double keysTop) {
    private static final double STRIP_IN_ROWS = 0.9;

    /** No keyboard reaches higher. */
    private static final double ABOVE_ANY_KEYBOARD = 0.52;

    static FieldArea above(LayerKeys keys) {
        double top = keys.area().top();
        return new FieldArea(top - STRIP_IN_ROWS * keys.rowPitch(), top);
    }

    /** For when no keyboard is recognised, though there may be one. */
    static FieldArea around(ScreenBox field) {
        double bottom = Math.max(ABOVE_ANY_KEYBOARD, field.bottom());
        return new FieldArea(bottom, bottom);
    }

    List<Element> rows(View view) {
        return view.getElementsList().stream()
                .filter(row -> lies(row, view, stripTop))
                .toList();
    }

    /** A keyboard without a strip may have the field there. A strip echoes typing only word by word. */
    List<Element> rowsAfterTyping(View view) {
        return view.getElementsList().stream()
                .filter(row -> lies(row, view, row.getLabel().contains(" ") ? keysTop : stripTop))
                .toList();
    }

    private static boolean lies(Element row, View view, double above) {
        double y = ScreenBox.of(row.getBox()).centre().y();
        return row.getKind() == Element.Kind.TEXT && y > ScreenRow.pageTop(view) && y < above;
    }
}
