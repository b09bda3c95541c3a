package io.physiclaw.orchestrator.control;

/** What is known after a stroke that ran. */
public sealed interface Aftermath {
    record Seen(Verdict verdict, Sight sight) implements Aftermath {}

    record Unseen(String why) implements Aftermath {}
}
