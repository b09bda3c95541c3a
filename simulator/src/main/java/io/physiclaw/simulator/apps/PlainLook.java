package io.physiclaw.simulator.apps;

import io.physiclaw.simulator.ui.Box;
import io.physiclaw.simulator.ui.Layer;
import io.physiclaw.simulator.ui.Page;
import io.physiclaw.simulator.ui.Paintings;
import io.physiclaw.simulator.ui.Press;
import io.physiclaw.simulator.ui.Style;
import io.physiclaw.simulator.ui.TextField;
import java.awt.Color;
import java.util.List;
import org.kordamp.ikonli.material.Material;

/** Grey and blue bubbles on white, and a Send that is a word. */
final class PlainLook implements ChatLook {
    private static final double WIDEST_SHARE = 0.72;
    private static final double SEND_WIDTH = 72;

    @Override
    public void addHeader(Page page, String name) {
        page.titleWithBack(name);
        page.strip(12);
    }

    @Override
    public void addComposer(Page page, TextField composer, Runnable send, Runnable attach) {
        Layer bar = page.fixed();
        double width = page.window().width() - 32 - SEND_WIDTH - 8;
        Box footer = page.footer(ChatLook.heightOf(composer, width - 24) + 14);
        Box field = footer.leftPart(width);
        bar.add(new Paintings.Outline(field, 18, 1, Color.LIGHT_GRAY));
        composer.layOut(page, bar, field.inset(12, 7), field);
        Box end = footer.rightPart(SEND_WIDTH).bottomPart(TextField.LINE + 14);
        if (composer.text().isBlank()) {
            bar.icon("microphone", Material.MIC, end.column(0, 2).centred(24, 24), Color.GRAY);
            bar.icon("add", Material.ADD, end.column(1, 2).centred(28, 28), Color.GRAY);
            bar.on(Press.TAP, end.column(1, 2), attach);
        } else {
            bar.button("Send", end, send);
        }
    }

    @Override
    public Box addWords(Page page, Bubble message) {
        List<String> lines =
                Style.BODY.wrapped(message.text(), WIDEST_SHARE * page.window().width());
        Box bubble = message.onItsSide(
                page.strip(31 + lines.size() * TextField.LINE).inset(16, 6), 30 + ChatLook.widest(lines));
        page.body().fill(bubble, 18, message.mine() ? Style.ACCENT : Style.PANEL);
        page.body()
                .lines(
                        lines,
                        bubble.inset(14.9, 9.5).topPart(TextField.LINE),
                        Style.BODY.in(message.mine() ? Color.WHITE : Style.INK));
        return bubble;
    }
}
