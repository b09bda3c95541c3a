package io.physiclaw.agent.tool;

import io.physiclaw.proto.tools.ToolList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The phone's tools and the agent's own, as one session has them. */
public record Toolset(ToolList phone, List<LocalTool> local) {
    /** They only move about the phone, so doing one twice does no harm. */
    private static final Set<String> NAVIGATION =
            Set.of("unlock_phone", "home_screen", "go_back", "open_app", "scroll_to", "notifications");

    public Optional<LocalTool> findLocal(String name) {
        return local.stream().filter(tool -> tool.name().equals(name)).findFirst();
    }

    public boolean isHarmless(String name) {
        return NAVIGATION.contains(name)
                || findOnPhone(name).map(ToolList.Tool::getOnlyLooks).orElse(true);
    }

    public boolean takesTarget(String name) {
        return findOnPhone(name)
                .filter(tool -> tool.getInputSchemaJson().contains("\"element\":"))
                .isPresent();
    }

    public Optional<ToolList.Tool> findOnPhone(String name) {
        return phone.getToolsList().stream()
                .filter(tool -> tool.getName().equals(name))
                .findFirst();
    }
}
