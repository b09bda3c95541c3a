package io.physiclaw.simulator.apps;

import io.physiclaw.simulator.ui.Page;
import io.physiclaw.simulator.ui.Wheel;

/** A time of day, on a wheel of 24 hours and one of 60 minutes. */
record TimeWheels(Wheel hours, Wheel minutes) {
    TimeWheels(int hour, int minute) {
        this(Wheel.counting(24, hour), Wheel.counting(60, minute));
    }

    String time() {
        return hours.value() + ":" + minutes.value();
    }

    void layOut(Page page) {
        Wheel.layOut(page, 80, hours, minutes);
    }
}
