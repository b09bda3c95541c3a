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

/** Decides when the owner's thread is visited: when something is owed, outside quiet hours, and ever less often if it fails. */
final class ThreadPollSchedule {
    private static final String TROUBLE = "Your thread cannot be used";
    private static final Duration FIRST_PAUSE = Duration.ofSeconds(15);
    private static final Duration LONGEST_PAUSE = Duration.ofHours(1);

    private final Supplier<Settings> settings;
    private final Mailbox mailbox;
    private final TaskOutcomes tasks;
    private final OwnerNotices notices;
    private final Clock clock;
    private Duration pause = FIRST_PAUSE;
    private Instant notBefore = Instant.MIN;
    private long alertsAtFailure;

    ThreadPollSchedule(Session.Means means, TaskOutcomes tasks, OwnerNotices notices) {
        settings = means.liveSettings();
        mailbox = means.mailbox();
        clock = means.clock();
        this.tasks = tasks;
        this.notices = notices;
    }

    boolean isDue() {
        Settings.Owner owner = settings.get().owner();
        return OwnerThread.of(owner).isPresent()
                && owner.quietHours()
                        .filter(hours -> hours.include(LocalTime.now(clock)))
                        .isEmpty()
                && mailbox.needsVisit()
                && (clock.instant().isAfter(notBefore) || mailbox.alerts() > alertsAtFailure);
    }

    void pay(PhoneLease phone) {
        OwnerThread.of(settings.get().owner()).ifPresent(thread -> pay(phone, thread));
    }

    private void pay(PhoneLease phone, OwnerThread thread) {
        try {
            new ThreadPoll(phone, thread, mailbox, tasks::takeMessage).pay();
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
