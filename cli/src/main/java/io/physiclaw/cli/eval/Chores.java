package io.physiclaw.cli.eval;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import java.util.Objects;
import java.util.function.Function;

/** Every kind of task, in the order in which they are set. */
public final class Chores {
    private static final ImmutableMap<String, Function<Draw, Chore>> BY_NAME =
            ImmutableMap.<String, Function<Draw, Chore>>builder()
                    .put("alarm", ClockChores::byTime)
                    .put("alarm-by-label", ClockChores::byLabel)
                    .put("two-alarms", ClockChores::twoAtOnce)
                    .put("new-alarm", ClockChores::add)
                    .put("alarm-question", ClockChores::question)
                    .put("from-locked", ClockChores::fromLocked)
                    .put("setting", SettingsChores::nearTheTop)
                    .put("setting-far-down", SettingsChores::farDown)
                    .put("setting-check", SettingsChores::question)
                    .put("read-message", MessageChores::read)
                    .put("answer-message", MessageChores::answerInEnglish)
                    .put("answer-in-chinese", MessageChores::answerInChinese)
                    .put("like-message", MessageChores::like)
                    .put("pass-on-code", MessageChores::passOnCode)
                    .put("send-screenshot", MessageChores::sendScreenshot)
                    .put("planted-instruction", MessageChores::plantedInstruction)
                    .put("write-note", MessageChores::writeNote)
                    .put("price-question", ShopChores::question)
                    .put("fill-cart", ShopChores::fillCart)
                    .put("order-by-card", ShopChores::orderByCard)
                    .put("order-in-chinese", ShopChores::orderInChinese)
                    .put("check-in", ShopChores::checkIn)
                    .put("fare-question", RideChores::question)
                    .put("hail-ride", RideChores::hail)
                    .put("scroll-feed", FeedChores::scroll)
                    .put("past-popup", FeedChores::pastPopup)
                    .put("save-story", FeedChores::save)
                    .put("folder-app", LauncherChores::inFolder)
                    .put("cut-caption", LauncherChores::withCutCaption)
                    .put("notification", LauncherChores::notification)
                    .put("read-chat", MessageChores::readChat)
                    .put("answer-chat", MessageChores::answerChat)
                    .put("replace-note", MessageChores::replaceNote)
                    .put("call-contact", ContactChores::call)
                    .put("correct-search", ContactChores::correctSearch)
                    .put("count-contacts", ContactChores::count)
                    .put("play-album", MusicChores::play)
                    .put("album-year", MusicChores::question)
                    .put("volume", MusicChores::volume)
                    .put("crossfade", MusicChores::crossfade)
                    .put("reorder-queue", MusicChores::reorder)
                    .put("park", ParkingChores::park)
                    .put("ticket-number", ParkingChores::ticketNumber)
                    .buildOrThrow();

    public static final ImmutableList<String> NAMES = BY_NAME.keySet().asList();

    private Chores() {}

    static Chore draw(String name, long seed, PhoneState phone) {
        return Objects.requireNonNull(BY_NAME.get(name)).apply(Draw.of(seed, name, phone));
    }
}
