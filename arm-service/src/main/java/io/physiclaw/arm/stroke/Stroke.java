package io.physiclaw.arm.stroke;

import io.physiclaw.arm.grbl.Contact;
import io.physiclaw.arm.grbl.Point;
import java.util.List;
import java.util.Optional;

/**
 * Moves with the tip up, then at most one contact.
 *
 * @param startByMs on the arm's clock
 */
public record Stroke(String id, String epoch, List<Point> path, Optional<Contact> contact, long startByMs) {
    private static final int LONGEST_HOLD_MS = 5000;

    public Stroke {
        RangeCheck.require("The length of a stroke's id", id.length(), 1, 128);
        RangeCheck.require("The number of points in a path", path.size(), contact.isPresent() ? 0 : 1, 32);
        path = List.copyOf(path);
        path.forEach(RangeCheck::require);
        contact.ifPresent(Stroke::check);
    }

    /** Where the path ends and the contact starts. */
    Point target(Point from) {
        return path.isEmpty() ? from : path.get(path.size() - 1);
    }

    Point end(Point from) {
        return contact.orElse(null) instanceof Contact.Slide slide ? slide.to() : target(from);
    }

    private static void check(Contact contact) {
        if (contact instanceof Contact.Press press) {
            RangeCheck.require("hold_ms", press.holdMs(), 0, LONGEST_HOLD_MS);
        } else if (contact instanceof Contact.Slide slide) {
            RangeCheck.require(slide.to());
            RangeCheck.require("speed_mm_per_s", slide.mmPerSecond(), 1, 1000);
            RangeCheck.require("start_hold_ms", slide.startHoldMs(), 0, LONGEST_HOLD_MS);
            RangeCheck.require("end_hold_ms", slide.endHoldMs(), 0, LONGEST_HOLD_MS);
        }
    }
}
