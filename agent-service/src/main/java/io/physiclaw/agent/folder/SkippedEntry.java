package io.physiclaw.agent.folder;

/** A job, skill or macro that could not be used, and what would mend it. */
public record SkippedEntry(String name, String reason) {}
