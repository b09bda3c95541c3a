package io.physiclaw.orchestrator.bridge;

import io.physiclaw.orchestrator.geometry.PagePoint;
import java.time.Duration;

/** One contact with the glass, as the phone page reported it. */
public record PageContact(PagePoint start, PagePoint end, Duration duration) {}
