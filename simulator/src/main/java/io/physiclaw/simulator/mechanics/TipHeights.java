package io.physiclaw.simulator.mechanics;

/** What somebody who watched a motor's lift has seen of the tip. Heights below zero mean that it pressed. */
public record TipHeights(double lowestMm, double highestMm, double nowMm) {
    static TipHeights at(double mm) {
        return new TipHeights(mm, mm, mm);
    }

    TipHeights then(double mm) {
        return new TipHeights(Math.min(lowestMm, mm), Math.max(highestMm, mm), mm);
    }
}
