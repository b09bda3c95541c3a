package io.physiclaw.cli.demo;

/** @param seed picks the rig's flaws */
public record SimulatedRigSpec(SimulatedMachine machine, SimulatedPhone phone, long seed) {}
