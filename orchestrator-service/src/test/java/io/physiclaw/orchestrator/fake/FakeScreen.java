package io.physiclaw.orchestrator.fake;

import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.phone.Views;
import io.physiclaw.proto.vision.Element;
import io.physiclaw.proto.vision.Legend;
import io.physiclaw.proto.vision.View;
import java.util.List;
import java.util.stream.Stream;

/**
 * What the phone shows, as vision-service would read it.
 *
 * @param legends those of its keyboard or keypad
 */
public record FakeScreen(View view, List<Legend> legends) {
    public static FakeScreen of(Element... rows) {
        return of(Views.of(rows));
    }

    public static FakeScreen of(View view) {
        View.Builder read = view.toBuilder();
        read.getElementsBuilderList().forEach(row -> row.setKind(Element.Kind.TEXT));
        return new FakeScreen(read.build(), List.of());
    }

    public FakeScreen with(List<Legend> keys) {
        return new FakeScreen(view, keys);
    }

    /** The rows and legends that only one of the two has. */
    List<ScreenBox> changesTo(FakeScreen later) {

        return Stream.concat(
                        differing(view.getElementsList(), later.view.getElementsList())
                                .map(Element::getBox),
                        differing(legends, later.legends).map(Legend::getBox))
                .map(ScreenBox::of)
                .toList();
    }

    private static <T> Stream<T> differing(List<T> one, List<T> other) {
        return Stream.concat(one.stream(), other.stream()).filter(each -> one.contains(each) != other.contains(each));
    }
}
