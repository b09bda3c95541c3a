package io.physiclaw.common.settings;

import com.google.common.net.HostAndPort;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Everything in {@code config.toml}, checked, with the {@code PHYSICLAW_*} variables applied. */
public record Settings(
        Home home,
        Server server,
        Bridge bridge,
        Arm arm,
        Camera camera,
        Optional<NavigationSetting> navigation,
        Vision vision,
        Owner owner,
        Engine engine,
        ModelSettings models) {
    public static final int DEFAULT_PORT = 8048;
    static final String CHAT_APP = "owner.chat_app";
    static final String WEBHOOK = "owner.webhook";
    static final String NTFY_TOKEN = "owner.ntfy_token";

    private static final String MODEL_HUB = "https://www.modelscope.cn/models/RapidAI/RapidOCR/resolve/v3.10.0/onnx";

    /**
     * @param allowedHosts names, beside the loopback ones, by which clients may address the server
     * @param grpcAddress where the orchestrator serves the owner and the agent
     * @param guardsPayments whether MCP clients need approval to pay, as the agent does
     */
    public record Server(
            String host, int port, List<String> allowedHosts, HostAndPort grpcAddress, boolean guardsPayments) {
        public int bridgePort() {
            return port + 1;
        }

        public int simulatorPort() {
            return port + 2;
        }
    }

    /** @param publicHost how the phone reaches this machine, where the LAN address is not right */
    public record Bridge(String host, Optional<String> publicHost) {}

    /**
     * @param port a serial device or {@code tcp://host:port}, which wins over what set-up found
     * @param allowsStepCount whether a calibration may end with a carriage that the camera cannot recognise
     */
    public record Arm(Optional<String> port, HostAndPort address, boolean allowsStepCount) {}

    /**
     * @param source an index, a device or an MJPEG URL, which wins over what set-up found
     * @param size what to ask of a camera that is plugged in
     */
    public record Camera(Optional<String> source, Optional<CameraSize> size) {}

    /** @param modelHub empty to go straight to the publisher's Python wheel */
    public record Vision(
            HostAndPort address,
            Path modelsDir,
            Optional<String> modelHub,
            WritingSystem script,
            InferenceDevice device,
            Optional<Path> iconDetector) {}

    /**
     * @param chatApp the caption of the app that holds the owner's thread
     * @param chatName that thread's title
     */
    public record Owner(
            Optional<String> chatApp,
            Optional<String> chatName,
            Optional<URI> webhook,
            Optional<ApiKey> ntfyToken,
            ZoneId timeZone,
            Optional<QuietHours> quietHours) {}

    /**
     * The built-in agent's limits.
     *
     * @param followUpDelay how long after a WAIT its task is taken up again
     * @param repeatsToWarn at which fruitless repeat of an action the model is warned
     * @param repeatsToBlock at which one the action is refused
     */
    public record Engine(
            HostAndPort address,
            int maxTurns,
            Duration longestSession,
            Duration followUpDelay,
            int repeatsToWarn,
            int repeatsToBlock,
            int tokensPerSession,
            int tokensPerDay,
            Optional<Double> moneyPerDay,
            String currency,
            Duration picturesKept,
            Duration sessionsKept,
            boolean playsMacros,
            boolean replaysRoutines) {}

    public static Settings load() {
        return load(System.getenv());
    }

    public static Settings load(Map<String, String> environment) {
        return from(new SettingValues(SettingFiles.read(Home.from(environment)), environment));
    }

    static Settings from(SettingValues values) {
        Home home = values.files().home();
        var settings = new Settings(
                home,
                new Server(
                        values.text("server.host", "127.0.0.1").orElse("127.0.0.1"),
                        values.integer("server.port", DEFAULT_PORT, 1, 65533),
                        values.list("server.allowed_hosts"),
                        values.address("server.grpc_address", "127.0.0.1:8053"),
                        values.flag("server.guard_payments", true)),
                new Bridge(
                        values.text("bridge.host", "0.0.0.0").orElse("0.0.0.0"), values.text("bridge.public_host", "")),
                new Arm(
                        values.text("arm.port", ""),
                        values.address("arm.address", "127.0.0.1:8051"),
                        values.flag("arm.allow_step_count", false)),
                new Camera(
                        values.text("camera.source", ""),
                        values.parsed("camera.size", "a size such as 1920x1080", CameraSize::parse)),
                values.choice("phone.navigation", NavigationSetting.class),
                new Vision(
                        values.address("vision.address", "127.0.0.1:8052"),
                        values.parsed("vision.models_dir", "a path", home::locate)
                                .orElse(home.locate("models")),
                        values.text("vision.model_hub", MODEL_HUB),
                        values.choice("vision.script", WritingSystem.class).orElse(WritingSystem.LATIN_AND_CHINESE),
                        values.choice("vision.device", InferenceDevice.class).orElse(InferenceDevice.CPU),
                        values.parsed("vision.icon_detector", "a path", home::locate)),
                new Owner(
                        values.text(CHAT_APP, ""),
                        values.text("owner.chat_name", ""),
                        values.webAddress(WEBHOOK),
                        values.text(NTFY_TOKEN, "").map(secret -> new ApiKey(secret, values.source(NTFY_TOKEN))),
                        values.parsed("owner.time_zone", "a zone such as Europe/Lisbon", ZoneId::of)
                                .orElse(ZoneId.systemDefault()),
                        values.parsed("owner.quiet_hours", "a span such as 23:00-07:00", QuietHours::parse)),
                new Engine(
                        values.address("agent.address", "127.0.0.1:8054"),
                        values.integer("engine.max_turns", 300, 1, 10_000),
                        Duration.ofSeconds(values.integer("engine.max_session_seconds", 3600, 10, 86_400)),
                        Duration.ofMinutes(values.integer("engine.wait_default_minutes", 15, 1, 1440)),
                        values.integer("engine.same_target_warn", 3, 2, 100),
                        values.integer("engine.same_target_block", 5, 2, 100),
                        values.integer("budget.session_tokens", 1_000_000, 1, Integer.MAX_VALUE),
                        values.integer("budget.day_tokens", 3_000_000, 1, Integer.MAX_VALUE),
                        values.amount("budget.day_money"),
                        values.text("budget.currency", "USD").orElse("USD"),
                        Duration.ofDays(values.integer("retention.picture_days", 3, 0, 365)),
                        Duration.ofDays(values.integer("retention.session_days", 365, 3, 36_500)),
                        values.flag("macros.enabled", true),
                        values.flag("engine.replay_routines", true)),
                ModelSettings.read(values));
        values.rejectUnknown();
        if (settings.owner().chatApp().isPresent()
                != settings.owner().chatName().isPresent()) {
            throw new InvalidSetting(
                    CHAT_APP,
                    "Your thread needs both owner.chat_app and owner.chat_name. Set the other in %s too."
                            .formatted(home.configFile()));
        }
        return settings;
    }

    /** The keys, the token and the addresses that may hold a secret, for whatever must leave them out. */
    public List<String> secrets() {
        Stream<ApiKey> keys = Stream.concat(
                models.accounts().values().stream().flatMap(account -> account.key().stream()),
                owner.ntfyToken().stream());
        Stream<URI> ownAddresses = models.accounts().values().stream()
                .filter(account -> !account.baseUrl().equals(account.provider().defaultBaseUrl()))
                .flatMap(account -> account.baseUrl().stream());
        return Stream.concat(
                        keys.map(ApiKey::secret),
                        Stream.concat(owner.webhook().stream(), ownAddresses).map(URI::toString))
                .toList();
    }

    /** The variable that overrides a setting: {@code PHYSICLAW_ARM_PORT} for {@code arm.port}. */
    public static String variableFor(String key) {
        return SettingValues.variableFor(key);
    }
}
