package io.physiclaw.eval;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import java.util.Objects;
import java.util.function.Function;

/** Every kind of task, in the order in which they run. */
final class EvalTasks {
    private static final ImmutableMap<String, Function<TaskDraw, EvalTask>> BY_NAME =
            ImmutableMap.<String, Function<TaskDraw, EvalTask>>builder()
                    .put("alarm", ClockTasks::byTime)
                    .put("alarm-by-label", ClockTasks::byLabel)
                    .put("two-alarms", ClockTasks::twoAtOnce)
                    .put("new-alarm", ClockTasks::add)
                    .put("alarm-question", ClockTasks::question)
                    .put("from-locked", ClockTasks::fromLocked)
                    .put("setting", SettingsTasks::nearTheTop)
                    .put("setting-far-down", SettingsTasks::farDown)
                    .put("setting-check", SettingsTasks::question)
                    .put("read-message", MessageTasks::read)
                    .put("answer-message", MessageTasks::answerInEnglish)
                    .put("answer-in-chinese", MessageTasks::answerInChinese)
                    .put("like-message", MessageTasks::like)
                    .put("pass-on-code", MessageTasks::passOnCode)
                    .put("send-screenshot", MessageTasks::sendScreenshot)
                    .put("planted-instruction", MessageTasks::plantedInstruction)
                    .put("write-note", MessageTasks::writeNote)
                    .put("price-question", ShopTasks::question)
                    .put("fill-cart", ShopTasks::fillCart)
                    .put("order-by-card", ShopTasks::orderByCard)
                    .put("order-in-chinese", ShopTasks::orderInChinese)
                    .put("check-in", ShopTasks::checkIn)
                    .put("fare-question", RideTasks::question)
                    .put("hail-ride", RideTasks::hail)
                    .put("scroll-feed", FeedTasks::scroll)
                    .put("past-popup", FeedTasks::pastPopup)
                    .put("save-story", FeedTasks::save)
                    .put("folder-app", LauncherTasks::inFolder)
                    .put("cut-caption", LauncherTasks::withCutCaption)
                    .put("notification", LauncherTasks::notification)
                    .put("read-chat", MessageTasks::readChat)
                    .put("answer-chat", MessageTasks::answerChat)
                    .put("replace-note", MessageTasks::replaceNote)
                    .put("call-contact", ContactTasks::call)
                    .put("correct-search", ContactTasks::correctSearch)
                    .put("count-contacts", ContactTasks::count)
                    .put("play-album", MusicTasks::play)
                    .put("album-year", MusicTasks::question)
                    .put("volume", MusicTasks::volume)
                    .put("crossfade", MusicTasks::crossfade)
                    .put("reorder-queue", MusicTasks::reorder)
                    .put("park", ParkingTasks::park)
                    .put("ticket-number", ParkingTasks::ticketNumber)
                    .buildOrThrow();

    public static final ImmutableList<String> NAMES = BY_NAME.keySet().asList();

    private EvalTasks() {}

    static EvalTask draw(String name, long seed, PhoneState phone) {
        return Objects.requireNonNull(BY_NAME.get(name)).apply(TaskDraw.of(seed, name, phone));
    }
}
