package io.physiclaw.benchmarks;

import static com.google.common.base.Preconditions.checkState;

import io.physiclaw.testkit.Box;
import io.physiclaw.testkit.Result;
import io.physiclaw.testkit.Station;
import java.io.IOException;
import java.util.Map;

/** What the speed benchmark does. Each starts and ends on the home screen, with the first release's tools alone. */
enum TimedChore {
    SETTING {
        @Override
        void run(CallTimer phone, Station station) throws IOException, InterruptedException {
            Result list = open(phone, "Settings", 1);
            require(tap(phone, list, "Bluetooth"), "Bluetooth");
            phone.call("go_back", Map.of());
            require(tap(phone, phone.call("scroll_to", Map.of("text", "Backup")), "Backup"), "Backup");
        }
    },
    REPLY {
        @Override
        void run(CallTimer phone, Station station) throws IOException, InterruptedException {
            Result thread = tap(phone, open(phone, "Messages", 1), "Book Club");
            String text = "see you at seven.";
            Box field = thread.rows().stream()
                    .filter(row -> row.label().contains("Message"))
                    .reduce((higher, lower) -> lower)
                    .orElseThrow()
                    .box();
            tap(
                    phone,
                    phone.call("type_text, 17 characters", "type_text", Map.of("bbox", field.edges(), "text", text)),
                    "Send");
            requireInApp(station, "messages", "ee you at seven.");
        }
    },
    NOTE {
        @Override
        void run(CallTimer phone, Station station) throws IOException, InterruptedException {
            Box field = open(phone, "Notes", 2).boxOf("Start writing");
            String text = "Ask the plumber about the kitchen tap, and pay him by Friday 9";
            phone.call("type_text, 62 characters", "type_text", Map.of("bbox", field.edges(), "text", text));
            requireInApp(station, "notes", text);
        }
    },
    FARE {
        @Override
        void run(CallTimer phone, Station station) throws IOException, InterruptedException {
            require(tap(phone, open(phone, "Rides", 3), "Airport"), "Economy");
        }
    },
    ALARMS {
        @Override
        void run(CallTimer phone, Station station) throws IOException, InterruptedException {
            open(phone, "Clock", 1);
            require(phone.call("peek", Map.of()), "07:15");
        }
    },
    TAPS {
        @Override
        void run(CallTimer phone, Station station) throws IOException, InterruptedException {
            Result list = open(phone, "Messages", 1);
            for (String thread : new String[] {"Family", "Book Club", "Parcel Service"}) {
                tap(phone, list, thread);
                list = phone.call("go_back", Map.of());
            }
        }
    };

    abstract void run(CallTimer phone, Station station) throws IOException, InterruptedException;

    private static Result open(CallTimer phone, String app, int page) throws IOException, InterruptedException {
        return phone.call("open_app, page " + page, "open_app", Map.of("name", app));
    }

    private static Result tap(CallTimer phone, Result view, String label) throws IOException, InterruptedException {
        return phone.call("tap", Map.of("bbox", view.boxOf(label).edges()));
    }

    private static void require(Result view, String label) {
        checkState(view.text().contains(label), "No row says %s: %s", label, view.text());
    }

    private static void requireInApp(Station station, String app, String text)
            throws IOException, InterruptedException {
        String state = station.world().truth().apps().path(app).toString();
        checkState(state.contains(text), "The app does not hold %s: %s", text, state);
    }
}
