package io.physiclaw.agent.chat;

import io.physiclaw.common.settings.Settings;
import java.util.Optional;

/**
 * The one chat thread whose incoming messages count as the owner's.
 *
 * @param app the caption of its app
 * @param name its title
 */
public record OwnerThread(String app, String name) {
    public static Optional<OwnerThread> of(Settings.Owner owner) {
        return owner.chatApp().flatMap(app -> owner.chatName().map(name -> new OwnerThread(app, name)));
    }

    @Override
    public String toString() {
        return "\"%s\" in %s".formatted(name, app);
    }
}
