package io.physiclaw.orchestrator.app;

import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import io.physiclaw.common.DaemonThreads;
import io.physiclaw.common.link.Credential;
import io.physiclaw.common.link.NtfySubscription;
import io.physiclaw.common.link.Webhook;
import io.physiclaw.common.settings.LiveSettings;
import io.physiclaw.common.settings.Settings;
import io.physiclaw.orchestrator.bridge.Bridge;
import io.physiclaw.orchestrator.bridge.BridgeAddress;
import io.physiclaw.orchestrator.bridge.CornerMarking;
import io.physiclaw.orchestrator.calibration.CalibrationStore;
import io.physiclaw.orchestrator.calibration.Calibrator;
import io.physiclaw.orchestrator.payment.ApprovalButtons;
import io.physiclaw.orchestrator.payment.Approvals;
import io.physiclaw.orchestrator.phone.OwnerChat;
import io.physiclaw.orchestrator.rig.CameraFeed;
import io.physiclaw.orchestrator.rig.PartMeters;
import io.physiclaw.orchestrator.rig.Rig;
import io.physiclaw.orchestrator.rig.RigMeters;
import io.physiclaw.orchestrator.rig.TimeSource;
import io.physiclaw.orchestrator.session.BannerWatch;
import io.physiclaw.orchestrator.session.LiveView;
import io.physiclaw.orchestrator.session.PhoneAccess;
import io.physiclaw.orchestrator.session.PhoneEvents;
import io.physiclaw.orchestrator.session.RigLock;
import io.physiclaw.orchestrator.session.ScreenWatch;
import io.physiclaw.orchestrator.setup.RigHealth;
import io.physiclaw.orchestrator.setup.RigSetup;
import io.physiclaw.orchestrator.setup.SelfTest;
import io.physiclaw.orchestrator.setup.StoredFileWatch;
import io.physiclaw.orchestrator.setup.Watchdog;
import io.physiclaw.orchestrator.tools.ToolRegistry;
import io.physiclaw.orchestrator.tools.typing.KeyboardMemory;
import io.physiclaw.orchestrator.touch.CalibratedRig;
import io.physiclaw.orchestrator.touch.PositionTrust;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;

/** Builds the service's parts from the settings. {@link Lifecycle} starts and stops them. */
@Singleton
final class Wiring {
    private static final Duration LONGEST_QUEUE = Duration.ofSeconds(15);

    @Produces
    @Singleton
    final LiveSettings liveSettings = new LiveSettings(System.getenv());

    /** As they were at the start, for what only a restart can change. */
    @Produces
    @Singleton
    final Settings settings = liveSettings.get();

    private final Path state = settings.home().state();
    private final OwnerChat chat =
            new OwnerChat(() -> liveSettings.get().owner().chatName());

    /** Not a bean, since it would replace Quarkus's own executor. */
    private final ScheduledExecutorService timer = Executors.newScheduledThreadPool(3, DaemonThreads.named("timer"));

    @Produces
    @Singleton
    final PrometheusMeterRegistry prometheus = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);

    @Produces
    @Singleton
    final CalibrationStore calibrations = new CalibrationStore(state, settings.navigation());

    @Produces
    @Singleton
    final RigLock lock = new RigLock(LONGEST_QUEUE, TimeSource.REAL);

    @Produces
    @Singleton
    final Bridge bridge = new Bridge(state);

    @Produces
    @Singleton
    final CornerMarking marking = new CornerMarking();

    @Produces
    @Singleton
    final BridgeAddress bridgeAddress = new BridgeAddress(
            settings.bridge(), settings.server().bridgePort(), Credential.of(Credential.Link.BRIDGE, state));

    @Produces
    @Singleton
    final PhoneEvents events = new PhoneEvents();

    @Produces
    @Singleton
    Rig rig(RigLinks links) {
        return Rig.over(links.arm, links.vision, calibrations::cameraLagMs, new RigMeters(prometheus));
    }

    @Produces
    @Singleton
    CameraFeed feed(Rig rig) {
        return rig.feed();
    }

    @Produces
    @Singleton
    PositionTrust position(Rig rig) {
        return new PositionTrust(rig, calibrations, state);
    }

    @Produces
    @Singleton
    CalibratedRig calibratedRig(Rig rig, PositionTrust position) {
        return new CalibratedRig(rig, calibrations, position);
    }

    @Produces
    @Singleton
    RigHealth health(Rig rig, PositionTrust position) {
        return new RigHealth(rig, calibrations, position, new StoredFileWatch(settings));
    }

    @Produces
    @Singleton
    RigSetup setup(Rig rig, PositionTrust position) {
        var calibrator =
                new Calibrator(rig, bridge.page(), marking, settings.arm().allowsStepCount());
        return new RigSetup(rig, bridge.page(), calibrator, calibrations, position, lock);
    }

    @Produces
    @Singleton
    Approvals approvals(Rig rig, RigHealth health) {
        var approvals = new Approvals(
                state, chat, Webhook.of(liveSettings), Clock.systemUTC(), events::send, health::requireUsableFiles);
        rig.vision().onEachView(approvals::approveByCodesIn);
        return approvals;
    }

    @Produces
    @Singleton
    PhoneAccess phone(CalibratedRig rig) {
        return new PhoneAccess(rig, lock, bridge, timer);
    }

    @Produces
    @Singleton
    LiveView liveView(CalibratedRig rig, PhoneAccess phone, Approvals approvals) {
        return new LiveView(rig, phone, lock, approvals::maskCodesIn);
    }

    @Produces
    @Singleton
    SelfTest selfTest(Rig rig, PhoneAccess phone) {
        return new SelfTest(rig, bridge.page(), calibrations, phone);
    }

    @Produces
    @Singleton
    ToolRegistry tools(PhoneAccess phone, Approvals approvals) {
        return new ToolRegistry(phone, new KeyboardMemory(), state, approvals::maskCodesIn, timer);
    }

    @Produces
    @Singleton
    Watches watches(CalibratedRig rig, Approvals approvals, RigHealth health) {
        return new Watches(
                timer,
                new NtfySubscription(liveSettings, topic -> ApprovalButtons.listen(topic, approvals)),
                new ScreenWatch(rig, lock, chat, events),
                new BannerWatch(rig, lock, events),
                new Watchdog(health, new PartMeters(prometheus)));
    }
}
