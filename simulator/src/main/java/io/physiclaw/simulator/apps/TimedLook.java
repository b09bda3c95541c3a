package io.physiclaw.simulator.apps;

import io.physiclaw.simulator.ui.Box;
import io.physiclaw.simulator.ui.Layer;
import io.physiclaw.simulator.ui.Page;
import io.physiclaw.simulator.ui.Press;
import io.physiclaw.simulator.ui.Style;
import io.physiclaw.simulator.ui.TextField;
import java.awt.Color;
import java.util.List;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.material.Material;

/** Pale bubbles on a wallpaper, each with its time inside. Send is a round icon that replaces the microphone. */
final class TimedLook implements ChatLook {
    private static final double WIDEST_SHARE = 0.74;
    private static final Color WALLPAPER = new Color(0xEFE7DE);
    private static final Color MINE = new Color(0xD9FDD3);
    private static final Color GREEN = new Color(0x1DAA61);
    private static final Style TIME = new Style(11.5, new Color(0x667781), 0);

    @Override
    public void addHeader(Page page, String name) {
        page.background(WALLPAPER);
        Layer layer = page.fixed();
        Box bar = page.header(54);
        layer.fill(new Box(0, 0, bar.width(), bar.bottom()), 0, new Color(0xF8F6F4));
        Ikon back = page.navigator().ios() ? Material.CHEVRON_LEFT : Material.ARROW_BACK;
        layer.icon("back", back, bar.leftPart(44).centred(26, 26), Style.INK);
        layer.on(Press.TAP, bar.leftPart(44), page.navigator()::back);
        Box portrait = bar.leftPart(38).centred(38, 38).shifted(44, 0);
        layer.fill(portrait, 19, new Color(0xB8C4CB));
        layer.icon("person", Material.PERSON, portrait.inset(5, 5), Color.WHITE);
        Box words = bar.inset(94, 7);
        layer.text(name, words.topPart(23), Style.BODY);
        layer.text("online", words.bottomPart(17), TIME.sized(12.5));
        layer.icon("video", Material.VIDEOCAM, bar.rightPart(96).column(0, 2).centred(24, 24), Style.INK);
        layer.icon("phone", Material.PHONE, bar.rightPart(96).column(1, 2).centred(22, 22), Style.INK);
        Box day = page.strip(44).centred(62, 24);
        page.body().fill(day, 8, Color.WHITE);
        page.body().text("Today", day, TIME.sized(13).centred());
    }

    @Override
    public void addComposer(Page page, TextField composer, Runnable send, Runnable attach) {
        Layer bar = page.fixed();
        double width = page.window().width() - 16 - 52;
        Box footer =
                page.bareFooter(ChatLook.heightOf(composer, width - 84) + 14).inset(-8, -4);
        Box field = footer.leftPart(width);
        bar.fill(field, 22, Color.WHITE);
        composer.layOut(page, bar, field.inset(42, 11), field);
        Box foot = field.bottomPart(45);
        bar.icon("emoji", Material.INSERT_EMOTICON, foot.leftPart(42).centred(24, 24), TIME.color());
        bar.icon("attach", Material.ATTACH_FILE, foot.rightPart(42).centred(22, 22), TIME.color());
        bar.on(Press.TAP, foot.rightPart(42), attach);
        Box button = footer.rightPart(45).bottomPart(45);
        bar.fill(button, 22.5, GREEN);
        if (composer.text().isBlank()) {
            bar.icon("microphone", Material.MIC, button.centred(24, 24), Color.WHITE);
            bar.on(Press.TAP, button, () -> page.navigator().toast("Hold to record, release to send"));
        } else {
            bar.icon("send", Material.SEND, button.centred(22, 22).shifted(1.5, 0), Color.WHITE);
            bar.on(Press.TAP, button, send);
        }
    }

    /** The time shares the last line if there is room. */
    @Override
    public Box addWords(Page page, Bubble message) {
        double room = WIDEST_SHARE * page.window().width();
        List<String> lines = Style.BODY.wrapped(message.text(), room);
        String time = message.sentAt().toString();
        double stamp = TIME.widthOf(time) + (message.mine() ? 19 : 1);
        double lastLine = Style.BODY.widthOf(lines.get(lines.size() - 1)) + 8 + stamp;
        boolean shared = lastLine <= room;
        Box bubble = message.onItsSide(
                page.strip(lines.size() * TextField.LINE + (shared ? 20 : 34)).inset(14, 3),
                20 + Math.max(ChatLook.widest(lines), shared ? lastLine : stamp));
        Layer layer = page.body();
        layer.fill(bubble.shifted(0, 1), 10, new Color(0, 0, 0, 25));
        layer.fill(bubble, 10, message.mine() ? MINE : Color.WHITE);
        layer.lines(lines, bubble.inset(9.9, 6).topPart(TextField.LINE), Style.BODY);
        Box corner = bubble.inset(8, 3).bottomPart(16).rightPart(stamp);
        layer.text(time, corner, TIME);
        if (message.mine()) {
            layer.icon("ticks", Material.DONE_ALL, corner.rightPart(16), new Color(0x53BDEB));
        }
        return bubble;
    }
}
