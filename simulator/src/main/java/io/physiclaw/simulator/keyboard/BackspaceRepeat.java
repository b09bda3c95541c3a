package io.physiclaw.simulator.keyboard;

import io.physiclaw.simulator.ui.Editor;
import io.physiclaw.simulator.world.Micros;
import java.util.stream.IntStream;

/** What Backspace deletes while it is held. After twenty repeats iOS takes whole words, and Android two at a time. */
enum BackspaceRepeat {
    IOS(500, 100, 350),
    ANDROID(400, 50, 50);

    private static final int BEFORE_HURRYING = 20;

    private final int delayMs;
    private final int periodMs;
    private final int hurriedPeriodMs;

    BackspaceRepeat(int delayMs, int periodMs, int hurriedPeriodMs) {
        this.delayMs = delayMs;
        this.periodMs = periodMs;
        this.hurriedPeriodMs = hurriedPeriodMs;
    }

    void run(long heldFor, InputMethod method, Editor editor) {
        long dueMs = delayMs;
        for (int done = 0; dueMs * Micros.MILLISECOND <= heldFor; done++) {
            boolean hurried = done >= BEFORE_HURRYING;
            int count = !hurried ? 1 : this == IOS ? lengthOfLastWord(editor.beforeCursor()) : 2;
            IntStream.range(0, count).forEach(each -> method.backspace(editor));
            dueMs += hurried ? hurriedPeriodMs : periodMs;
        }
    }

    private static int lengthOfLastWord(String text) {
        return text.codePointCount(text.stripTrailing().lastIndexOf(' ') + 1, text.length());
    }
}
