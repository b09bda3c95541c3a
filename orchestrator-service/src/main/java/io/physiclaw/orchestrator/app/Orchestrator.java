package io.physiclaw.orchestrator.app;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import io.grpc.Context;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import io.physiclaw.common.link.Credential;
import io.physiclaw.common.link.Endpoint;
import io.physiclaw.common.link.NtfySubscription;
import io.physiclaw.common.link.Webhook;
import io.physiclaw.common.settings.LiveSettings;
import io.physiclaw.common.settings.Settings;
import io.physiclaw.orchestrator.bridge.Bridge;
import io.physiclaw.orchestrator.bridge.BridgeAddress;
import io.physiclaw.orchestrator.bridge.CornerMarking;
import io.physiclaw.orchestrator.bridge.PhonePage;
import io.physiclaw.orchestrator.calibration.CalibrationStore;
import io.physiclaw.orchestrator.calibration.Calibrator;
import io.physiclaw.orchestrator.payment.ApprovalButtons;
import io.physiclaw.orchestrator.payment.Approvals;
import io.physiclaw.orchestrator.payment.PayingTask;
import io.physiclaw.orchestrator.phone.OwnerChat;
import io.physiclaw.orchestrator.rig.CameraFeed;
import io.physiclaw.orchestrator.rig.PartMeters;
import io.physiclaw.orchestrator.rig.RepeatingTask;
import io.physiclaw.orchestrator.rig.Rig;
import io.physiclaw.orchestrator.rig.RigMeters;
import io.physiclaw.orchestrator.rig.ServiceLink;
import io.physiclaw.orchestrator.rig.TimeSource;
import io.physiclaw.orchestrator.session.BannerWatch;
import io.physiclaw.orchestrator.session.Caller;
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
import io.physiclaw.orchestrator.touch.TouchGate;
import jakarta.inject.Singleton;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** Puts the service's parts together. */
@Singleton
final class Orchestrator {
    private static final Duration LONGEST_QUEUE = Duration.ofSeconds(15);

    final LiveSettings liveSettings = new LiveSettings(System.getenv());

    /** As they were at the start, for what only a restart can change. */
    final Settings settings = liveSettings.get();

    private final Path state = settings.home().state();
    private final ServiceLink armLink = ServiceLink.to(Endpoint.ARM, settings);
    private final ServiceLink visionLink = ServiceLink.to(Endpoint.VISION, settings);
    private final ScheduledExecutorService timer = Executors.newScheduledThreadPool(
            3,
            new ThreadFactoryBuilder().setNameFormat("timer-%d").setDaemon(true).build());

    final PrometheusMeterRegistry prometheus = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
    final CalibrationStore calibrations = new CalibrationStore(state, settings.navigation());
    private final Rig rig = Rig.over(armLink, visionLink, calibrations::cameraLagMs, new RigMeters(prometheus));
    private final PositionTrust position = new PositionTrust(rig, calibrations, state);
    private final CalibratedRig calibratedRig = new CalibratedRig(rig, calibrations, position);
    final RigLock lock = new RigLock(LONGEST_QUEUE, TimeSource.REAL);

    /** Cancelled when the service begins to stop. */
    final Context.CancellableContext serving = Context.ROOT.withCancellation();

    final Bridge bridge = new Bridge(state);
    private final PhonePage page = bridge.page();
    final CornerMarking marking = new CornerMarking();
    final BridgeAddress bridgeAddress =
            new BridgeAddress(settings.bridge(), settings.server().bridgePort(), credential(Credential.Link.BRIDGE));
    final RigHealth checkup = new RigHealth(rig, calibrations, position, new StoredFileWatch(settings));
    final RigSetup setup = new RigSetup(
            rig,
            page,
            new Calibrator(rig, page, marking, settings.arm().allowsStepCount()),
            calibrations,
            position,
            lock);

    private final OwnerChat thread =
            new OwnerChat(() -> liveSettings.get().owner().chatName());
    final PhoneEvents events = new PhoneEvents();
    final Approvals approvals = new Approvals(
            state, thread, Webhook.of(liveSettings), Clock.systemUTC(), events::send, checkup::requireUsableFiles);
    private final NtfySubscription buttons =
            new NtfySubscription(liveSettings, topic -> ApprovalButtons.listen(topic, approvals));
    final PhoneAccess phone = new PhoneAccess(calibratedRig, lock, bridge, timer);
    final CameraFeed feed = rig.feed();
    final LiveView liveView = new LiveView(calibratedRig, phone, lock, approvals::maskCodesIn);
    final SelfTest selfTest = new SelfTest(rig, page, calibrations, phone);
    final ToolRegistry tools = new ToolRegistry(phone, new KeyboardMemory(), state, approvals::maskCodesIn, timer);
    private final Future<?> screenWatch = eachSecond(new ScreenWatch(calibratedRig, lock, thread, events));
    private final Future<?> bannerWatch = eachSecond(new BannerWatch(calibratedRig, lock, events));
    private final Future<?> topicWatch = eachSecond(buttons::followSettings);
    private final Future<?> watchdog = eachSecond(new Watchdog(checkup, new PartMeters(prometheus)));

    Orchestrator() {
        rig.vision().onEachView(approvals::approveByCodesIn);
    }

    Caller mcpCaller(String name) {
        return caller(name, "a call by an MCP client");
    }

    void forgetCaller(String name) {
        phone.forget(name);
        approvals.endCheckoutOf(new PayingTask(name, "", ""));
    }

    /** @param description tells the owner who wants to pay */
    Caller caller(String name, String description) {
        return new Caller(
                name,
                settings.server().guardsPayments()
                        ? approvals.gateForClient(new PayingTask(name, "", description))
                        : TouchGate.OPEN);
    }

    Credential credential(Credential.Link link) {
        return Credential.of(link, state);
    }

    /** Breaks off a calibration, but lets a gesture finish, so that the carriage ends parked. */
    void stop() {
        serving.cancel(null);
        topicWatch.cancel(false);
        buttons.close();
        watchdog.cancel(false);
        screenWatch.cancel(false);
        bannerWatch.cancel(false);
        try (armLink;
                visionLink) {
            lock.closeWith(position::noteCleanStop);
        }
    }

    private Future<?> eachSecond(Runnable work) {
        return timer.scheduleWithFixedDelay(new RepeatingTask(work), 0, 1, TimeUnit.SECONDS);
    }
}
