package io.physiclaw.simulator.ui;

import java.awt.Color;
import java.util.ArrayList;
import java.util.List;

/** The strip of choices that a long press raises in a text field. */
public record EditMenu(Box anchor, List<Menu.Choice> choices) implements Popup {
    private static final double HEIGHT = 40;
    private static final double PADDING = 16;
    private static final Style LABEL = Style.BODY.sized(15).centred();

    @Override
    public String name() {
        return "menu";
    }

    @Override
    public boolean modal() {
        return false;
    }

    @Override
    public Layer layOut(Box screen, Runnable close) {
        List<Menu.Choice> choices = new ArrayList<>(this.choices);
        while (widthOf(choices) > screen.width() - 20) {
            choices.remove(choices.size() - 1);
        }
        double width = widthOf(choices);
        double left = Math.max(10, Math.min(anchor.centre().x() - width / 2, screen.right() - width - 10));
        boolean roomAbove = anchor.y() > 4 * HEIGHT;
        var panel = new Box(left, roomAbove ? anchor.y() - HEIGHT - 12 : anchor.bottom() + 12, width, HEIGHT);
        var layer = new Layer();
        layer.fill(panel.inset(-2, -2).shifted(0, 1), 12, new Color(0, 0, 0, 40));
        layer.fill(panel, 10, new Color(0xFAFAFC));
        Box cell = panel.leftPart(0);
        for (Menu.Choice choice : choices) {
            cell = new Box(cell.right(), cell.y(), widthOf(choice), HEIGHT);
            if (cell.x() > left) {
                layer.fill(cell.leftPart(0.5), 0, Style.RULE);
            }
            layer.text(choice.label(), cell, LABEL);
            layer.on(Press.TAP, cell, choice.after(close));
        }
        return layer;
    }

    private static double widthOf(List<Menu.Choice> choices) {
        return choices.stream().mapToDouble(EditMenu::widthOf).sum();
    }

    private static double widthOf(Menu.Choice choice) {
        return LABEL.widthOf(choice.label()) + 2 * PADDING;
    }
}
