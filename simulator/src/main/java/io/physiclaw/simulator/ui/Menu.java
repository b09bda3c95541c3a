package io.physiclaw.simulator.ui;

import java.awt.Color;
import java.util.List;

/** Choices that pop up beside what was pressed. A tap anywhere closes it. */
public record Menu(Box anchor, List<Choice> choices) implements Popup {
    private static final double WIDTH = 190;
    private static final double CHOICE_HEIGHT = 46;
    private static final double GAP = 8;

    public record Choice(String label, Runnable action) {
        public Choice then(Runnable next) {
            return new Choice(label, new Choice(label, next).after(action));
        }

        Runnable after(Runnable close) {
            return () -> {
                close.run();
                action.run();
            };
        }
    }

    @Override
    public String name() {
        return "menu";
    }

    @Override
    public Layer layOut(Box screen, Runnable close) {
        double height = choices.size() * CHOICE_HEIGHT;
        boolean below = anchor.centre().y() < screen.centre().y();
        var panel = new Box(
                Math.min(anchor.x(), screen.right() - WIDTH - GAP),
                below ? anchor.bottom() + GAP : anchor.y() - GAP - height,
                WIDTH,
                height);
        var layer = new Layer();
        layer.fill(screen, 0, new Color(0, 0, 0, 90));
        layer.on(Press.TAP, screen, close);
        layer.fill(panel, 12, Color.WHITE);
        Box line = panel.topPart(CHOICE_HEIGHT);
        for (Choice choice : choices) {
            layer.text(choice.label, line.inset(16, 0), Style.BODY);
            layer.on(Press.TAP, line, choice.after(close));
            line = line.shifted(0, CHOICE_HEIGHT);
        }
        return layer;
    }
}
