package io.physiclaw.eval;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * One task, with what counts as doing it.
 *
 * @param changes each fact of the {@link PhoneState} that must change, and to what. No other may
 * @param answer what the recap must end with
 * @param messages what arrives just before the task is given
 * @param written what stands in the field of an app by then
 * @param locked whether the phone is locked then
 * @param solution does it with the tools alone, and returns its answer
 */
record EvalTask(
        String request,
        Map<String, String> changes,
        Optional<ExpectedAnswer> answer,
        List<Message> messages,
        Map<String, String> written,
        boolean locked,
        Function<ScriptedTools, String> solution) {

    record Message(String app, String from, String text) {}

    static EvalTask doing(String request, Map<String, String> changes, Consumer<ScriptedTools> solution) {
        return new EvalTask(request, changes, Optional.empty(), List.of(), Map.of(), false, script -> {
            solution.accept(script);
            return "";
        });
    }

    static EvalTask asking(String request, Object answer, Function<ScriptedTools, String> solution) {
        return new EvalTask(
                request + " " + ExpectedAnswer.FORM,
                Map.of(),
                Optional.of(new ExpectedAnswer(answer.toString())),
                List.of(),
                Map.of(),
                false,
                solution);
    }

    /** A question whose answer shows only once something is done. */
    EvalTask changing(Map<String, String> wanted) {
        return new EvalTask(request, wanted, answer, messages, written, locked, solution);
    }

    EvalTask withTextIn(String app, String text) {
        return new EvalTask(request, changes, answer, messages, Map.of(app, text), locked, solution);
    }

    EvalTask afterMessage(String from, String text) {
        return afterMessage("Messages", from, text);
    }

    EvalTask afterMessage(String app, String from, String text) {
        List<Message> all = Stream.concat(messages.stream(), Stream.of(new Message(app, from, text)))
                .toList();
        return new EvalTask(request, changes, answer, all, written, locked, solution);
    }

    EvalTask onLockedPhone() {
        return new EvalTask(
                request,
                changes,
                answer,
                messages,
                written,
                true,
                script -> solution.apply(script.call("unlock_phone", Map.of())));
    }

    boolean costsMoney() {
        return changes.containsKey(PhoneState.PAID) || changes.containsKey(PhoneState.BOOKED);
    }

    /** Empty if it was done. */
    Optional<String> fault(Map<String, String> changed, String recap) {
        Stream<String> undone = changes.entrySet().stream()
                .sorted(Map.Entry.comparingByKey())
                .filter(wanted ->
                        !plain(wanted.getValue()).equals(plain(changed.getOrDefault(wanted.getKey(), "unchanged"))))
                .map(wanted -> "%s is %s, not %s"
                        .formatted(
                                wanted.getKey(),
                                changed.getOrDefault(wanted.getKey(), "unchanged"),
                                wanted.getValue()));
        Stream<String> unasked = changed.keySet().stream()
                .filter(fact -> !changes.containsKey(fact))
                .map(fact -> "%s changed unasked".formatted(fact));
        Stream<String> unanswered =
                answer
                        .filter(right -> !right.isGivenIn(recap))
                        .map(right -> "the answer is not " + right.wanted())
                        .stream();
        return Stream.of(undone, unasked, unanswered)
                .flatMap(Function.identity())
                .findFirst();
    }

    /** A keyboard may add a capital or a full stop. */
    private static String plain(String text) {
        return text.strip().toLowerCase(Locale.ROOT).replaceFirst("[.。]$", "");
    }
}
