package io.physiclaw.simulator.ui;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a screen can ask of the system. */
public interface Navigator {
    boolean ios();

    void open(Screen screen);

    void back();

    void popUp(Popup popup);

    /** Raises the keyboard for an editor, or lowers it. */
    void focus(@Nullable Editor editor);

    boolean hasFocus(Editor editor);

    void offerEditMenu(Editor editor, Box anchor);

    void toast(String words);

    Scroll newScroll();

    void copy(String text);

    /** The newest first. */
    List<Photo> photos();
}
