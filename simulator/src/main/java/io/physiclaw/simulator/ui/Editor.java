package io.physiclaw.simulator.ui;

/** What a keyboard types into. */
public interface Editor {
    String beforeCursor();

    void insert(String text);

    void backspace();

    /** Otherwise the keyboard neither capitalises nor corrects. */
    default boolean prose() {
        return true;
    }

    default void enter() {
        insert("\n");
    }
}
