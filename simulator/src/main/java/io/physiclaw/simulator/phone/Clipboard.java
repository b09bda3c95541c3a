package io.physiclaw.simulator.phone;

import io.physiclaw.simulator.ui.Alert;
import io.physiclaw.simulator.ui.Box;
import io.physiclaw.simulator.ui.EditMenu;
import io.physiclaw.simulator.ui.Editor;
import io.physiclaw.simulator.ui.Menu;
import io.physiclaw.simulator.ui.Navigator;
import io.physiclaw.simulator.ui.TextField;
import java.util.ArrayList;
import java.util.List;

/** The clipboard, and the edit menu that leads to it. */
final class Clipboard {
    /** @param asks whether pasting what another app copied needs permission */
    record State(String text, boolean asks) {}

    private final boolean ios;
    private final Language language;
    private boolean asks;
    private String text = "";
    private String source = "";

    Clipboard(boolean ios, boolean asks, Language language) {
        this.ios = ios;
        this.language = language;
        setAsks(asks);
    }

    void setAsks(boolean wanted) {
        asks = ios && wanted;
    }

    void set(String copied, String byApp) {
        text = copied;
        source = byApp;
    }

    State state() {
        return new State(text, asks);
    }

    EditMenu menuFor(Editor editor, Box anchor, String app, Navigator navigator) {
        List<Menu.Choice> choices = new ArrayList<>();
        if (editor instanceof TextField field && !field.selection().isEmpty()) {
            choices.add(choice("Cut", "剪切", () -> {
                set(field.selection(), app);
                field.backspace();
            }));
            choices.add(choice("Copy", ios ? "拷贝" : "复制", () -> set(field.selection(), app)));
        }
        if (!text.isEmpty()) {
            choices.add(choice("Paste", "粘贴", () -> paste(editor, app, navigator)));
        }
        if (editor instanceof TextField field && !field.selection().equals(field.text())) {
            Runnable again = () -> navigator.offerEditMenu(field, anchor);
            if (ios && field.selection().isEmpty()) {
                choices.add(choice("Select", "选择", field::selectWord).then(again));
            }
            if (!ios || field.selection().isEmpty()) {
                choices.add(choice(ios ? "Select All" : "Select all", "全选", field::selectAll)
                        .then(again));
            }
        }
        choices.add(choice(ios ? "AutoFill" : "Autofill", "自动填充", () -> {}));
        return new EditMenu(anchor, choices);
    }

    private void paste(Editor editor, String app, Navigator navigator) {
        if (!asks || source.equals(app)) {
            editor.insert(text);
            return;
        }
        navigator.popUp(new Alert(
                language.either(
                        "“%s” would like to paste from “%s”".formatted(app, source),
                        "“%s”想从“%s”粘贴".formatted(app, source)),
                List.of(
                        choice("Don't Allow Paste", "不允许粘贴", () -> {}),
                        choice("Allow Paste", "允许粘贴", () -> editor.insert(text)))));
    }

    private Menu.Choice choice(String english, String chinese, Runnable action) {
        return new Menu.Choice(language.either(english, chinese), action);
    }
}
