package io.physiclaw.agent.macro;

/**
 * The result of playing a macro.
 *
 * @param report which steps were done and why it stopped, for the model or the owner. It never quotes the screen
 */
public record MacroResult(boolean completed, String report) {}
