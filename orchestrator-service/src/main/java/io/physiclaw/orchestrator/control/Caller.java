package io.physiclaw.orchestrator.control;

/** Whoever makes a call. Calls with equal callers share their last view. */
public record Caller(String name) {}
