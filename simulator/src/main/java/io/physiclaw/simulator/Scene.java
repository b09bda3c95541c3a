package io.physiclaw.simulator;

import io.physiclaw.common.Problem;
import io.physiclaw.simulator.world.Dice;
import java.util.List;
import java.util.Optional;

/**
 * What the camera looks at, and from where. The seed decides whatever is left empty.
 *
 * @param screenSpanPx overrules the framing
 */
public record Scene(
        MachineKind machine,
        Optional<Light> light,
        Optional<Framing> framing,
        Optional<Integer> cameraHeightMm,
        Optional<Integer> screenSpanPx) {
    private static final int BOOM_SPAN_PX = 1500;
    private static final int SHORTEST_SPAN_PX = 600;
    private static final int LONGEST_SPAN_PX = 1700;
    private static final int LOWEST_MM = 170;
    private static final int HIGHEST_MM = 260;

    public enum Light {
        DAY,
        EVENING
    }

    public enum Framing {
        LOOSE(850, 1050),
        TIGHT(1400, 1620);

        private final int shortestSpanPx;
        private final int longestSpanPx;

        Framing(int shortestSpanPx, int longestSpanPx) {
            this.shortestSpanPx = shortestSpanPx;
            this.longestSpanPx = longestSpanPx;
        }
    }

    public Scene {
        screenSpanPx.ifPresent(span -> {
            if (span < SHORTEST_SPAN_PX || span > LONGEST_SPAN_PX) {
                throw new Problem("The screen cannot span %d px. Choose %d to %d."
                        .formatted(span, SHORTEST_SPAN_PX, LONGEST_SPAN_PX));
            }
        });
        cameraHeightMm.ifPresent(height -> {
            if (height < LOWEST_MM || height > HIGHEST_MM) {
                throw new Problem(
                        "The camera cannot be %d mm up. Choose %d to %d.".formatted(height, LOWEST_MM, HIGHEST_MM));
            }
        });
    }

    public static Scene of(MachineKind machine) {
        return new Scene(machine, Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());
    }

    public Scene withMachine(MachineKind kind) {
        return new Scene(kind, light, framing, cameraHeightMm, screenSpanPx);
    }

    public Scene withLight(Light chosen) {
        return new Scene(machine, Optional.of(chosen), framing, cameraHeightMm, screenSpanPx);
    }

    public Scene withFraming(Framing chosen) {
        return new Scene(machine, light, Optional.of(chosen), cameraHeightMm, screenSpanPx);
    }

    public Scene withCameraHeightMm(int height) {
        return new Scene(machine, light, framing, Optional.of(height), screenSpanPx);
    }

    public Scene withScreenSpanPx(int span) {
        return new Scene(machine, light, framing, cameraHeightMm, Optional.of(span));
    }

    /** With the seed's choices filled in. The boom is seen by day, from the height that its optics draw. */
    Scene decidedBy(long seed) {
        boolean boom = machine == MachineKind.BOOM;
        Light lit = light.orElse(boom ? Light.DAY : new Dice(seed, "light").oneOf(List.of(Light.values())));
        Optional<Framing> framed = framing.or(() -> boom || screenSpanPx.isPresent()
                ? Optional.empty()
                : Optional.of(new Dice(seed, "framing").oneOf(List.of(Framing.values()))));
        int span = screenSpanPx
                .or(() -> framed.map(kind -> new Dice(seed, "span").whole(kind.shortestSpanPx, kind.longestSpanPx)))
                .orElse(BOOM_SPAN_PX);
        Optional<Integer> height = cameraHeightMm.or(
                () -> boom ? Optional.empty() : Optional.of(new Dice(seed, "height").whole(LOWEST_MM, HIGHEST_MM)));
        return new Scene(machine, Optional.of(lit), framed, height, Optional.of(span));
    }
}
