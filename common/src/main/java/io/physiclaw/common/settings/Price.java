package io.physiclaw.common.settings;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Splitter;
import java.util.List;

/** What a million tokens cost, in the currency of {@code budget.currency}. */
public record Price(double input, double cachedInput, double output) {
    static Price parse(String text) {
        List<Double> parts = Splitter.on(',')
                .trimResults()
                .splitToStream(text)
                .map(Double::valueOf)
                .toList();
        checkArgument(parts.size() == 3 && parts.stream().allMatch(part -> part >= 0 && Double.isFinite(part)));
        return new Price(parts.get(0), parts.get(1), parts.get(2));
    }
}
