package io.physiclaw.agent.harness;

import io.physiclaw.proto.vision.Box;
import io.physiclaw.proto.vision.ChatThread;
import io.physiclaw.proto.vision.Element;
import io.physiclaw.proto.vision.View;

/** Lays rows of text out from the top of a screen down. */
public final class ViewBuilder {
    private static final double HEIGHT = 0.02;

    private final View.Builder view = View.newBuilder();
    private double top = 0.11;

    public ViewBuilder row(String label, double left, double right, double top) {
        view.addElements(Element.newBuilder()
                .setId(view.getElementsCount())
                .setKind(Element.Kind.TEXT)
                .setLabel(label)
                .setConfidence(0.99)
                .setBox(Box.newBuilder()
                        .setLeft(left)
                        .setRight(right)
                        .setTop(top)
                        .setBottom(top + HEIGHT)));
        return this;
    }

    /** @param pitch from the top of the last row that was added so */
    public ViewBuilder next(String label, double left, double right, double pitch) {
        top += pitch;
        return row(label, left, right, top);
    }

    /** Makes the screen a thread, whose last row so far is its title. */
    public ViewBuilder titled() {
        thread().setTitle(lastRow().getLabel());
        return this;
    }

    public ViewBuilder message(String text, boolean incoming) {
        next(text, incoming ? 0.08 : 0.5, incoming ? 0.5 : 0.92, 0.06);
        thread().addMessagesBuilder()
                .setText(text)
                .setIncoming(incoming)
                .setBox(lastRow().getBox());
        return this;
    }

    /** Its Send control is an icon, which shows only beside a draft. */
    public ViewBuilder composer(String draft) {
        row(draft.isEmpty() ? "Message" : draft, 0.08, 0.5, 0.92);
        Box field = lastRow().getBox();
        var composer = thread().getComposerBuilder().setField(field).setDraft(draft);
        if (!draft.isEmpty()) {
            composer.setSend(field.toBuilder().setLeft(0.88).setRight(0.95));
        }
        return this;
    }

    public ViewBuilder icon(String label, double left, double top) {
        row(label, left, left + 2 * HEIGHT, top);
        view.addIcons(lastRow().toBuilder().setId(100 + view.getIconsCount()).setKind(Element.Kind.ICON));
        view.removeElements(view.getElementsCount() - 1);
        return this;
    }

    private ChatThread.Builder thread() {
        return view.getScreenBuilder().getThreadBuilder();
    }

    private Element lastRow() {
        return view.getElements(view.getElementsCount() - 1);
    }

    public View build() {
        return view.build();
    }
}
