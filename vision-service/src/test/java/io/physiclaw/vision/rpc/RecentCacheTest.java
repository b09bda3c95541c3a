package io.physiclaw.vision.rpc;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class RecentCacheTest {
    @Test
    void releasesTheLeastRecentlyUsedAndTheRestOnClosing() {
        List<String> released = new ArrayList<>();
        try (var recent = new RecentCache<String, String>(2, released::add)) {
            recent.get("a", () -> "first");
            recent.get("b", () -> "second");
            assertThat(recent.get("a", () -> "made again")).isEqualTo("first");

            recent.get("c", () -> "third");

            assertThat(released).containsExactly("second");
        }
        assertThat(released).containsExactlyInAnyOrder("first", "second", "third");
    }
}
