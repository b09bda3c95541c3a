package io.physiclaw.common.settings;

import java.util.Collection;
import java.util.Set;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** The Python PhysiClaw writes every key that it has into config.toml. Those that mean nothing here are passed over. */
final class PythonSettings {
    private static final LevenshteinDistance TYPO_DISTANCE = new LevenshteinDistance(2);

    private static final Set<String> SECTIONS = Set.of(
            "update",
            "warm_start",
            "auto_pick",
            "engine",
            "compact",
            "memory",
            "conductor",
            "claude",
            "retention",
            "pitfalls",
            "skills",
            "macros");

    /** In sections that are ours too, where any other key is a mistake. */
    private static final Set<String> KEYS = Set.of(
            "server.save_tool_calls",
            "server.save_snapshots",
            "server.save_screenshots",
            "server.save_raw_camera",
            "camera.width",
            "camera.height",
            "camera.fourcc",
            "camera.auto_exposure",
            "camera.exposure",
            "vision.blur_threshold",
            "vision.blown_clip_pct",
            "vision.blown_median_luma",
            "vision.blown_blob_count",
            "vision.washed_highlight_pct",
            "vision.wake_std_increase",
            "vision.wake_mean_increase",
            "vision.badge_min_area",
            "vision.change_ratio_threshold",
            "agent.plugins");

    private PythonSettings() {}

    static boolean include(String key, Collection<String> ourKeys) {
        return KEYS.contains(key)
                || (SECTIONS.contains(key.split("\\.", 2)[0])
                        && ourKeys.stream().allMatch(ours -> TYPO_DISTANCE.apply(key, ours) < 0));
    }
}
