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
import io.physiclaw.orchestrator.aim.CalibratedRig;
import io.physiclaw.orchestrator.aim.PositionTrust;
import io.physiclaw.orchestrator.bridge.Bridge;
import io.physiclaw.orchestrator.bridge.BridgeAddress;
import io.physiclaw.orchestrator.bridge.CornerMarking;
import io.physiclaw.orchestrator.bridge.PhonePage;
import io.physiclaw.orchestrator.calibration.CalibrationStore;
import io.physiclaw.orchestrator.calibration.Calibrator;
import io.physiclaw.orchestrator.control.Caller;
import io.physiclaw.orchestrator.control.Checkup;
import io.physiclaw.orchestrator.control.LiveView;
import io.physiclaw.orchestrator.control.Phone;
import io.physiclaw.orchestrator.control.RigLock;
import io.physiclaw.orchestrator.control.RigSetup;
import io.physiclaw.orchestrator.control.StoredFileWatch;
import io.physiclaw.orchestrator.control.Watchdog;
import io.physiclaw.orchestrator.metrics.Meters;
import io.physiclaw.orchestrator.metrics.PartMeters;
import io.physiclaw.orchestrator.payment.ApprovalButtons;
import io.physiclaw.orchestrator.payment.Approvals;
import io.physiclaw.orchestrator.payment.Task;
import io.physiclaw.orchestrator.rig.CameraFeed;
import io.physiclaw.orchestrator.rig.Link;
import io.physiclaw.orchestrator.rig.Rig;
import io.physiclaw.orchestrator.screen.OwnersThread;
import io.physiclaw.orchestrator.selftest.SelfTest;
import io.physiclaw.orchestrator.tools.ToolRegistry;
import io.physiclaw.orchestrator.touch.Gate;
import io.physiclaw.orchestrator.typing.Keyboards;
import io.physiclaw.orchestrator.waiting.Routine;
import io.physiclaw.orchestrator.waiting.Time;
import io.physiclaw.orchestrator.watch.BannerWatch;
import io.physiclaw.orchestrator.watch.PhoneEvents;
import io.physiclaw.orchestrator.watch.ScreenWatch;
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
    private final Link armLink = Link.to(Endpoint.ARM, settings);
    private final Link visionLink = Link.to(Endpoint.VISION, settings);
    private final ScheduledExecutorService timer = Executors.newScheduledThreadPool(
            3,
            new ThreadFactoryBuilder().setNameFormat("timer-%d").setDaemon(true).build());

    final PrometheusMeterRegistry prometheus = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
    final CalibrationStore calibrations = new CalibrationStore(state, settings.navigation());
    private final Rig rig = Rig.over(armLink, visionLink, calibrations::cameraLagMs, new Meters(prometheus));
    private final PositionTrust position = new PositionTrust(rig, calibrations, state);
    private final CalibratedRig calibratedRig = new CalibratedRig(rig, calibrations, position);
    final RigLock lock = new RigLock(LONGEST_QUEUE, Time.REAL);

    /** Cancelled when the service begins to stop. */
    final Context.CancellableContext serving = Context.ROOT.withCancellation();

    final Bridge bridge = new Bridge(state);
    private final PhonePage page = bridge.page();
    final CornerMarking marking = new CornerMarking();
    final BridgeAddress bridgeAddress =
            new BridgeAddress(settings.bridge(), settings.server().bridgePort(), credential(Credential.Link.BRIDGE));
    final Checkup checkup = new Checkup(rig, calibrations, position, new StoredFileWatch(settings));
    final RigSetup setup = new RigSetup(
            rig,
            page,
            new Calibrator(rig, page, marking, settings.arm().allowsStepCount()),
            calibrations,
            position,
            lock);

    private final OwnersThread thread =
            new OwnersThread(() -> liveSettings.get().owner().chatName());
    final PhoneEvents events = new PhoneEvents();
    final Approvals approvals = new Approvals(
            state, thread, Webhook.of(liveSettings), Clock.systemUTC(), events::send, checkup::requireUsableFiles);
    private final NtfySubscription buttons =
            new NtfySubscription(liveSettings, topic -> ApprovalButtons.listen(topic, approvals));
    final Phone phone = new Phone(calibratedRig, lock, bridge, timer);
    final CameraFeed feed = rig.feed();
    final LiveView liveView = new LiveView(calibratedRig, phone, lock, approvals::maskCodesIn);
    final SelfTest selfTest = new SelfTest(rig, page, calibrations, phone);
    final ToolRegistry tools = new ToolRegistry(phone, new Keyboards(), state, approvals::maskCodesIn, timer);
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
        approvals.endCheckoutOf(new Task(name, "", ""));
    }

    /** @param description tells the owner who wants to pay */
    Caller caller(String name, String description) {
        return new Caller(
                name,
                settings.server().guardsPayments()
                        ? approvals.gateForClient(new Task(name, "", description))
                        : Gate.OPEN);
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
        return timer.scheduleWithFixedDelay(new Routine(work), 0, 1, TimeUnit.SECONDS);
    }
}
