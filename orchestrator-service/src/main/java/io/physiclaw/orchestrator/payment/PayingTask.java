package io.physiclaw.orchestrator.payment;

/**
 * The task to which an approval belongs.
 *
 * @param jobKey what a grant belongs to; empty if the task is no job's
 */
public record PayingTask(String key, String jobKey, String description) {}
