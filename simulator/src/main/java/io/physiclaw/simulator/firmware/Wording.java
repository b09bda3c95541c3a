package io.physiclaw.simulator.firmware;

import java.util.List;

/** What each dialect prints in its own words. */
record Wording(
        String banner, List<String> buildInfo, List<String> bootChatter, List<String> unlockHint, String unlocked) {
    static Wording of(Dialect dialect) {
        return switch (dialect) {
            case GRBL ->
                new Wording(
                        "Grbl 1.1h ['$' for help]",
                        List.of("[VER:1.1h.20190830:]", "[OPT:V,15,128]"),
                        List.of(),
                        List.of("[MSG:'$H'|'$X' to unlock]"),
                        "[MSG:Caution: Unlocked]");
            case FLUIDNC, FLUIDNC_WITHOUT_S0 ->
                new Wording(
                        "Grbl 4.0 [FluidNC v4.0.3 (esp32-noradio) '$' for help]",
                        List.of("[VER:4.0 FluidNC v4.0.3 (esp32-noradio) :]", "[OPT:PHS]", "[MSG:Machine: PhysiClaw]"),
                        List.of(
                                "\u00fe\u0000\u00e0ets Jul 29 2019 12:21:46",
                                "rst:0x1 (POWERON_RESET),boot:0x13 (SPI_FAST_FLASH_BOOT)",
                                "entry 0x400805e4",
                                "[MSG:RST]",
                                "[MSG:INFO: FluidNC v4.0.3]",
                                "[MSG:INFO: Configuration file:config.yaml]",
                                "[MSG:INFO: Machine PhysiClaw]",
                                "[MSG:INFO: Kinematic system: CoreXY]"),
                        List.of(),
                        "[MSG:INFO: Caution: Unlocked]");
        };
    }
}
