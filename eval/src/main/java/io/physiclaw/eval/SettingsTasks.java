package io.physiclaw.eval;

import java.util.Map;

final class SettingsTasks {
    private SettingsTasks() {}

    static EvalTask nearTheTop(TaskDraw draw) {
        return flipping(draw, draw.any("Bluetooth", "Hotspot", "Sounds", "Mobile Data"));
    }

    static EvalTask farDown(TaskDraw draw) {
        return flipping(draw, draw.any("Calendar", "Music", "Backup", "Storage"));
    }

    static EvalTask question(TaskDraw draw) {
        String title = draw.any("Wi-Fi", "Notifications", "Airplane Mode", "VPN");
        return EvalTask.asking(
                "Is the switch on the page %s in Settings on or off? Change nothing.".formatted(title),
                PhoneState.onOrOff(isOn(draw, title)),
                script -> PhoneState.onOrOff(script.open("Settings").tap(title).isOnBeside(title)));
    }

    private static EvalTask flipping(TaskDraw draw, String title) {
        String wanted = PhoneState.onOrOff(!isOn(draw, title));
        return EvalTask.doing(
                "In Settings, turn %s the switch on the page %s.".formatted(wanted, title),
                Map.of(PhoneState.setting(title), wanted),
                script -> script.open("Settings").scrollTo(title).tap(title).flipBeside(title));
    }

    private static boolean isOn(TaskDraw draw, String title) {
        return draw.phone().apps().at("/settings/switches").path(title).asBoolean();
    }
}
