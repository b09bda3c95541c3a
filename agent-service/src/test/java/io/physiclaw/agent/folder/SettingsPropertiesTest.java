package io.physiclaw.agent.folder;

import io.physiclaw.common.settings.ApiKey;
import io.physiclaw.common.settings.Home;
import io.physiclaw.common.settings.Provider;
import io.physiclaw.common.settings.Settings;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** It is here, and not beside the settings, so that one suite holds every file that the owner writes. */
class SettingsPropertiesTest extends HandwrittenFile {
    private static final String VALID = """
            # Ana's rig
            arm.port = 'tcp://plotter:23'
            camera.source = 0

            [server]
              port = 9000
              allowed_hosts = [
                "rig.lan",  # at home
                "rig.local",
              ]
              guard_payments = true

            [owner]
            chat_app = "微信"
            chat_name = "Ana Lu"
            webhook = "https://ntfy.example/topic"
            time_zone = "Asia/Shanghai"
            quiet_hours = "23:00 - 7:00"

            [vision]
            address = "127.0.0.1:9052"
            models_dir = "~/models"
            script = "greek"

            [engine]
            provider_timeout_seconds = 90.5

            [agent]
            model = "moonshot/kimi-k2.6"

            [provider]
            moonshot_api_key = " sk-pasted "
            """;

    SettingsPropertiesTest() {
        super("config.toml", VALID, "sk-pasted]");
    }

    @Override
    protected Object read(Path home, Path file) {
        Settings settings = Settings.load(Map.of(Home.ROOT_VARIABLE, home.toString()));
        return List.of(
                settings, settings.models().account(Provider.MOONSHOT).key().map(ApiKey::secret));
    }
}
