package io.physiclaw.common.settings;

import com.google.common.collect.Maps;
import io.physiclaw.common.Problem;
import io.physiclaw.common.TextCleaner;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Shows and changes the daily settings. A change is saved whole and counts at once, or is refused with the reason. */
public record SettingsEditor(LiveSettings live) {
    /**
     * @param value never a secret
     * @param overriddenBy the variable that wins over the files
     */
    public record Shown(DailySetting setting, String value, boolean isSet, Optional<String> overriddenBy) {}

    private record Draft(SettingFiles before, SettingFiles after, Settings settings) {}

    public List<Shown> show() {
        SettingValues values = live.values();
        return DailySetting.ALL.values().stream()
                .map(setting -> {
                    String value = values.inForce(setting.key());
                    return new Shown(
                            setting, setting.shown(value), !value.isEmpty(), values.overridingVariable(setting.key()));
                })
                .toList();
    }

    /**
     * What the settings would be. Nothing is saved.
     *
     * @param changes by key. An empty value unsets its setting
     */
    public Settings preview(Map<String, String> changes) {
        return draft(changes).settings();
    }

    public void save(Map<String, String> changes) {
        live.whileLocked(() -> {
            Draft draft = draft(changes);
            draft.after().replace(draft.before());
        });
    }

    private Draft draft(Map<String, String> changes) {
        Settings inForce = live.get();
        SettingFiles before = SettingFiles.read(inForce.home());
        SettingFiles after = before;
        for (Map.Entry<String, String> change :
                Maps.transformValues(changes, TextCleaner::value).entrySet()) {
            after = after.with(change.getKey(), changeable(change.getKey()).toToml(change.getValue()));
        }
        Settings settings = check(after);
        for (Account account : settings.models().accounts().values()) {
            if (account.key().isPresent()) {
                Provider provider = account.provider();
                Optional<URI> known = Optional.ofNullable(
                                inForce.models().accounts().get(provider))
                        .flatMap(Account::baseUrl);
                requireSecretFor(known, account.baseUrl(), provider.keySetting(), changes);
            }
        }
        if (settings.owner().ntfyToken().isPresent()) {
            requireSecretFor(inForce.owner().webhook(), settings.owner().webhook(), Settings.NTFY_TOKEN, changes);
        }
        return new Draft(before, after, settings);
    }

    private DailySetting changeable(String key) {
        DailySetting setting = Optional.ofNullable(DailySetting.ALL.get(key))
                .orElseThrow(() -> new Problem("That setting can be changed only in config.toml."));
        live.values().overridingVariable(key).ifPresent(variable -> {
            throw new Problem(
                    "The variable `%s` sets this, and wins over what is saved. Unset it, and restart PhysiClaw."
                            .formatted(variable));
        });
        return setting;
    }

    private Settings check(SettingFiles files) {
        try {
            return Settings.from(new SettingValues(files, live.environment()));
        } catch (InvalidSetting invalid) {
            DailySetting setting = DailySetting.ALL.get(invalid.key());
            // A mistake that was made by hand is named by its key and file.
            throw setting == null || live.fault().isPresent() ? invalid : new Problem(setting.rule());
        }
    }

    /** Whoever can type an address must not be able to have a stored secret sent there. */
    private void requireSecretFor(
            Optional<URI> known, Optional<URI> address, String secret, Map<String, String> changes) {
        if (address.isEmpty() || address.equals(known) || changes.containsKey(secret)) {
            return;
        }
        throw new Problem(
                live.values()
                        .overridingVariable(secret)
                        .map(
                                "The secret in `%s` would be sent to the new address, so that address can be changed only in config.toml."
                                        ::formatted)
                        .orElse(
                                "A saved key or token is never sent to a new address. Type it again with the address, or remove it."));
    }
}
