package io.physiclaw.simulator;

import com.google.common.base.CaseFormat;
import io.physiclaw.common.Problem;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;

/** Everything that can be made to go wrong, by name. */
public final class Faults {
    public interface Switch {
        void set(boolean faulty);
    }

    private final Map<String, Switch> switches = new TreeMap<>();

    public void add(String name, Switch fault) {
        switches.put(name, fault);
    }

    public void add(String name, Runnable inject, Runnable clear) {
        add(name, faulty -> (faulty ? inject : clear).run());
    }

    /** Each under its name in lower case, with hyphens. */
    public <F extends Enum<F>> void addAll(Class<F> kind, BiConsumer<F, Boolean> set) {
        for (F fault : EnumSet.allOf(kind)) {
            add(
                    CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.LOWER_HYPHEN, fault.name()),
                    faulty -> set.accept(fault, faulty));
        }
    }

    public List<String> names() {
        return List.copyOf(switches.keySet());
    }

    public void inject(String name) {
        named(name).set(true);
    }

    public void clear(String name) {
        named(name).set(false);
    }

    private Switch named(String name) {
        Switch found = switches.get(name);
        if (found == null) {
            throw new Problem("There is no fault '%s'. Choose from %s.".formatted(name, String.join(", ", names())));
        }
        return found;
    }
}
