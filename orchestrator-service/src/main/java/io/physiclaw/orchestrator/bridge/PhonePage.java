package io.physiclaw.orchestrator.bridge;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.google.common.collect.EvictingQueue;
import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.geometry.PagePoint;
import io.physiclaw.orchestrator.geometry.PageRect;
import io.physiclaw.orchestrator.rig.AwaitedValue;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/** The server's side of the page on the phone: what it should show, and what it has reported. */
public final class PhonePage {
    private static final Duration LONGEST_POLL = Duration.ofSeconds(1);
    private static final Duration SILENCE_MEANS_CLOSED = Duration.ofSeconds(3);
    private static final Duration PATIENCE = Duration.ofSeconds(6);
    private static final int REMEMBERED_TABS = 16;

    public record NumberedScene(int id, @JsonUnwrapped PageScene scene) {}

    private record Report(BrowserTab tab, int shown, long atNanos) {
        boolean recent() {
            return System.nanoTime() - atNanos < SILENCE_MEANS_CLOSED.toNanos();
        }
    }

    private final AwaitedValue<Optional<Report>> latest = new AwaitedValue<>(Optional.empty());
    private final PageContacts contacts = new PageContacts();
    private final EvictingQueue<String> replacedTabs = EvictingQueue.create(REMEMBERED_TABS);

    // A page that outlives a restart must not take a new scene for the one that it shows.
    private volatile NumberedScene current =
            new NumberedScene(ThreadLocalRandom.current().nextInt(1, 1 << 30), PageScene.BLANK);
    private Function<PageRect, PageScene> resting = PageScene::connected;
    private CompletableFuture<NumberedScene> next = new CompletableFuture<>();

    /** The scene for a tab to show next, or empty if a newer tab has taken over. */
    public synchronized Optional<CompletableFuture<NumberedScene>> poll(BrowserTab tab, int shown) {
        if (replacedTabs.contains(tab.id())) {
            return Optional.empty();
        }
        Optional<BrowserTab> previous = latest.get().map(Report::tab);
        previous.map(BrowserTab::id).filter(id -> !id.equals(tab.id())).ifPresent(replacedTabs::add);
        latest.update(old -> Optional.of(new Report(tab, shown, System.nanoTime())));
        if (!previous.equals(Optional.of(tab))) {
            post(greeting(tab));
        }
        return Optional.of(
                shown == current.id()
                        ? next.copy().completeOnTimeout(current, LONGEST_POLL.toMillis(), TimeUnit.MILLISECONDS)
                        : CompletableFuture.completedFuture(current));
    }

    public void touched(String tabId, PagePoint point) {
        if (isCurrent(tabId)) {
            contacts.touched(point);
        }
    }

    public void lifted(String tabId, PagePoint point, Duration held) {
        if (isCurrent(tabId)) {
            contacts.lifted(point, held);
        }
    }

    /** A tab that is fit for calibration, and proves by its next poll that it has not just been left. */
    public Optional<BrowserTab> awaitTab(Duration patience) {
        long askedNanos = System.nanoTime();
        return latest.await(
                patience,
                report -> report.filter(each -> each.atNanos() - askedNanos >= 0)
                        .map(Report::tab)
                        .filter(BrowserTab::spansUprightScreen));
    }

    /** Whether such a tab has polled within the last few seconds. */
    public boolean isOpen() {
        return latest.get()
                .filter(report -> report.recent() && report.tab().spansUprightScreen())
                .isPresent();
    }

    /** Returns once the tab has painted the scene. */
    public void show(BrowserTab tab, PageScene scene) {
        int id = post(scene);
        Optional<Report> painted = latest.await(PATIENCE, report -> {
            requireSame(tab, report);
            return report.filter(each -> each.shown() == id);
        });
        if (painted.isEmpty()) {
            throw new Problem(
                    "The phone page stopped answering. Keep it in front, with the phone awake and on this network.");
        }
    }

    /** Shows this now, and again whenever the page is turned back, resized or reloaded. */
    public synchronized void rest(Function<PageRect, PageScene> scene) {
        resting = scene;
        latest.get().ifPresent(report -> post(greeting(report.tab())));
    }

    /** Does nothing if another scene has taken the old one's place. */
    public synchronized void replaceResting(Function<PageRect, PageScene> old, Function<PageRect, PageScene> scene) {
        if (resting.equals(old)) {
            rest(scene);
        }
    }

    /** Whether a page that is in front now has painted the resting scene. */
    boolean awaitRestingScene() {
        return latest.await(PATIENCE, report -> report.filter(each -> each.recent() && each.shown() == current.id()))
                .isPresent();
    }

    private boolean isCurrent(String tabId) {
        return latest.get().filter(report -> report.tab().id().equals(tabId)).isPresent();
    }

    private synchronized int post(PageScene scene) {
        current = new NumberedScene(current.id() + 1, scene);
        CompletableFuture<NumberedScene> waiting = next;
        next = new CompletableFuture<>();
        waiting.complete(current);
        return current.id();
    }

    /** Where the tab first felt a touch once the action had begun, if it felt one. */
    public Optional<PagePoint> touchFrom(BrowserTab tab, Runnable action) {
        feel(tab, action);
        Optional<PagePoint> touch = contacts.awaitFirstTouch(PATIENCE);
        requireSame(tab, latest.get());
        return touch;
    }

    /** Every contact that the action caused, in order. It waits a while for as many as expected. */
    public List<PageContact> contactsFrom(BrowserTab tab, int expected, Runnable action) {
        feel(tab, action);
        contacts.awaitEnded(expected, PATIENCE);
        // The page sends what it has felt before it asks for a scene, so any further contact is in by then.
        show(tab, current.scene());
        return contacts.ended();
    }

    private void feel(BrowserTab tab, Runnable action) {
        // Painting again proves that the page is still in front, and not a call or an alarm.
        show(tab, current.scene());
        contacts.forget();
        action.run();
    }

    private static void requireSame(BrowserTab tab, Optional<Report> report) {
        if (!report.map(Report::tab).equals(Optional.of(tab))) {
            throw new Problem(
                    "The phone page was reloaded, resized or opened elsewhere. Leave it alone until the end.");
        }
    }

    private PageScene greeting(BrowserTab tab) {
        return tab.spansUprightScreen()
                ? resting.apply(tab.page())
                : PageScene.saying(
                        tab.page(),
                        "Open this page on the phone,",
                        "upright, at 100% zoom,",
                        "and not in a private tab.");
    }
}
