package io.physiclaw.orchestrator.bridge;

import com.google.common.collect.Sets;
import java.util.Optional;
import java.util.Set;

/**
 * The bridge features that set-up verified on a phone.
 *
 * @param routes a Shortcut is among them only if there is a button
 */
public record ProvenBridge(Optional<FloatingButton> button, Set<PhoneRoute> routes) {
    public static final ProvenBridge NOTHING = new ProvenBridge(Optional.empty(), Set.of());

    public boolean has(PhoneRoute route) {
        return routes.contains(route);
    }

    public ProvenBridge with(PhoneRoute route) {
        return new ProvenBridge(button, Set.copyOf(Sets.union(routes, Set.of(route))));
    }

    public ProvenBridge without(PhoneRoute route) {
        return new ProvenBridge(button, Set.copyOf(Sets.difference(routes, Set.of(route))));
    }

    /** The Shortcuts are then unproven. */
    public ProvenBridge withButton(Optional<FloatingButton> found) {
        return new ProvenBridge(found, Set.copyOf(Sets.intersection(routes, Set.of(PhoneRoute.PAGE_ICON))));
    }
}
