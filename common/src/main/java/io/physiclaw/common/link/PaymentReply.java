package io.physiclaw.common.link;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a button of a request for approval writes to the owner's topic. It is for the orchestrator, and is no task. */
public record PaymentReply(boolean approves, String code) {
    private static final Pattern FORM = Pattern.compile("(Approve|Deny) payment ([A-Z0-9]{8})");

    public static Optional<PaymentReply> in(String message) {
        return Optional.of(FORM.matcher(message))
                .filter(Matcher::matches)
                .map(words -> new PaymentReply(words.group(1).equals("Approve"), words.group(2)));
    }

    public Webhook.Button button() {
        String verb = approves ? "Approve" : "Deny";
        return new Webhook.Button(verb, verb + " payment " + code);
    }
}
