package io.physiclaw.orchestrator.payment;

/**
 * What an approval belongs to.
 *
 * @param jobKey what a grant belongs to; empty if the task is no job's
 */
public record PayingTask(String key, String jobKey, String description) {}
