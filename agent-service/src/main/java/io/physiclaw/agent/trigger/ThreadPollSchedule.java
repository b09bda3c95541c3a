package io.physiclaw.agent.trigger;

import com.google.common.collect.Comparators;
import io.physiclaw.agent.chat.Mailbox;
import io.physiclaw.agent.chat.OwnerThread;
import io.physiclaw.agent.chat.ThreadPoll;
import io.physiclaw.agent.phone.LinkLost;
import io.physiclaw.agent.phone.PhoneLease;
import io.physiclaw.agent.session.Session;
import io.physiclaw.common.Problem;
import io.physiclaw.common.settings.Settings;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalTime;
import java.util.function.Supplier;

/**
 * Decides when the owner's thread is polled: when there is something to read or send, outside quiet hours, and less
 * often after each failure.
 */
final class ThreadPollSchedule {
    private static final String TROUBLE = "Your thread cannot be used";
    private static final Duration FIRST_PAUSE = Duration.ofSeconds(15);
    private static final Duration LONGEST_PAUSE = Duration.ofHours(1);

    private final Supplier<Settings> settings;
    private final Mailbox mailbox;
    private final TaskOutcomes outcomes;
    private final OwnerNotices notices;
    private final Clock clock;
    private Duration pause = FIRST_PAUSE;
    private Instant notBefore = Instant.MIN;
    private long alertsAtFailure;

    ThreadPollSchedule(Session.Dependencies dependencies, TaskOutcomes outcomes, OwnerNotices notices) {
        settings = dependencies.liveSettings();
        mailbox = dependencies.mailbox();
        clock = dependencies.clock();
        this.outcomes = outcomes;
        this.notices = notices;
    }

    boolean isDue() {
        Settings.Owner owner = settings.get().owner();
        return OwnerThread.of(owner).isPresent()
                && owner.quietHours()
                        .filter(hours -> hours.include(LocalTime.now(clock)))
                        .isEmpty()
                && mailbox.needsPoll()
                && (clock.instant().isAfter(notBefore) || mailbox.alerts() > alertsAtFailure);
    }

    void poll(PhoneLease phone) {
        OwnerThread.of(settings.get().owner()).ifPresent(thread -> poll(phone, thread));
    }

    private void poll(PhoneLease phone, OwnerThread thread) {
        try {
            new ThreadPoll(phone, thread, mailbox, outcomes::takeMessage).poll();
            notices.clear(TROUBLE);
            pause = FIRST_PAUSE;
        } catch (LinkLost lost) {
            throw lost;
        } catch (Problem problem) {
            notices.raise(TROUBLE, "%s: %s".formatted(thread, problem.getMessage()));
            alertsAtFailure = mailbox.alerts();
            notBefore = clock.instant().plus(pause);
            pause = Comparators.min(pause.multipliedBy(2), LONGEST_PAUSE);
        }
    }
}
