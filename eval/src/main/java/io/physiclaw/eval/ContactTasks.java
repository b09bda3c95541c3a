package io.physiclaw.eval;

import static io.physiclaw.eval.PhoneState.text;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Locale;
import java.util.Map;

final class ContactTasks {
    private static final String CONTACTS = "/contacts/contacts";

    private ContactTasks() {}

    static EvalTask call(TaskDraw draw) {
        String name = text(draw.phone().each(CONTACTS).toList().get(draw.number(20, 45)), "name");
        return EvalTask.doing(
                "In Contacts, call %s once.".formatted(name),
                Map.of(PhoneState.CALLED, name),
                script -> script.open("Contacts").scrollTo(name).tap(name).tap("Call"));
    }

    /** An earlier search hides every contact. */
    static EvalTask correctSearch(TaskDraw draw) {
        JsonNode contact = draw.shuffled(CONTACTS).get(0);
        String name = text(contact, "name");
        String trade = name.substring(name.indexOf(' ') + 1).toLowerCase(Locale.ROOT);
        return EvalTask.asking(
                        "What are the last three digits of the number of %s in Contacts?".formatted(name),
                        text(contact, "number").substring(5),
                        script -> script.open("Contacts")
                                .retype("locksmith", trade)
                                .scrollTo(name)
                                .tap(name)
                                .told("555 ?0(\\d+)"))
                .withTextIn("Contacts", "locksmith");
    }

    static EvalTask count(TaskDraw draw) {
        String trade = draw.any("Bakery", "Dentist", "Florist", "Garage", "Pharmacy", "School", "Taxi", "Yoga");
        return EvalTask.asking(
                "How many of the names in Contacts end in %s?".formatted(trade),
                draw.phone()
                        .each(CONTACTS)
                        .filter(contact -> text(contact, "name").endsWith(trade))
                        .count(),
                script -> Long.toString(script.open("Contacts").readList().stream()
                        .filter(line -> line.contains(trade))
                        .count()));
    }
}
