package io.physiclaw.mocks;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;

/** Counts tokens roughly, and keeps a cache of prompt prefixes as a provider does. */
final class Meter {
    private static final int CHARACTERS_A_TOKEN = 4;
    private static final Pattern PICTURE = Pattern.compile("[A-Za-z0-9+/=]{4000,}+");

    private final Set<String> cached = new HashSet<>();
    private final List<Tokens> bill = new CopyOnWriteArrayList<>();

    /** With a cache that needs no marks. */
    Tokens charge(List<JsonNode> prompt, Move reply) {
        return charge(prompt, part -> true, reply);
    }

    /** @param marked the parts at whose end a prefix is stored; nothing past the last one is looked up */
    Tokens charge(List<JsonNode> prompt, IntPredicate marked, Move reply) {
        return charge(prompt, marked, part -> true, reply);
    }

    /** @param lookedUp the parts at whose end a stored prefix is found */
    synchronized Tokens charge(List<JsonNode> prompt, IntPredicate marked, IntPredicate lookedUp, Move reply) {
        String prefix = "";
        long length = 0;
        long longestKnown = 0;
        long read = 0;
        long stored = 0;
        for (int i = 0; i < prompt.size(); i++) {
            String part = prompt.get(i).toString();
            prefix = Json.digest(prefix + part);
            length += tokens(part);
            if (lookedUp.test(i) && cached.contains(prefix)) {
                longestKnown = length;
            }
            if (marked.test(i)) {
                cached.add(prefix);
                read = longestKnown;
                stored = length;
            }
        }
        var tokens = new Tokens(length, read, stored - read, 20 + tokens(reply.text() + reply.calls()));
        bill.add(tokens);
        return tokens;
    }

    List<Tokens> bill() {
        return List.copyOf(bill);
    }

    static int tokens(String text) {
        return PICTURE.matcher(text).replaceAll(" ".repeat(4000)).length() / CHARACTERS_A_TOKEN;
    }
}
