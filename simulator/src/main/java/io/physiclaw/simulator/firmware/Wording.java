package io.physiclaw.simulator.firmware;

import java.util.ArrayList;
import java.util.List;

/** What each dialect prints in its own words. */
record Wording(
        String banner, List<String> buildInfo, List<String> bootChatter, List<String> unlockHint, String unlocked) {
    private static final List<String> ESP32_ROM = List.of(
            "\u00fe\u0000\u00e0ets Jul 29 2019 12:21:46",
            "rst:0x1 (POWERON_RESET),boot:0x13 (SPI_FAST_FLASH_BOOT)",
            "entry 0x400805e4");

    static Wording of(Dialect dialect) {
        return switch (dialect) {
            case GRBL -> grbl("Grbl 1.1h ['$' for help]", List.of(), "[VER:1.1h.20190830:]", "[OPT:V,15,128]");
            case GRBL_PEN_SERVO -> grbl("Grbl 1.1f ['$' for help]", List.of(), "[VER:1.1f.20170801:]", "[OPT:,15,128]");
            case FLUIDNC, FLUIDNC_WITHOUT_S0 -> fluidNc("4.0", "v4.0.3");
            case FLUIDNC_3_9_5 -> fluidNc("3.9", "v3.9.5");
            case FLUIDNC_4_0_4 -> fluidNc("4.0", "v4.0.4");
            case MKS_DLC32 -> grbl("Grbl 1.1 ['$' for help]", ESP32_ROM, "[VER:1.1.2022042101:]", "[OPT:PHSW]");
            case GRBLHAL ->
                grbl(
                        "GrblHAL 1.1f ['$' or '$HELP' for help]",
                        List.of(),
                        "[VER:1.1f.20240402:]",
                        "[OPT:VNMSL,35,1024,3,0]",
                        "[FIRMWARE:grblHAL]");
            case GRBL_0_9 ->
                new Wording(
                        "Grbl 0.9j ['$' for help]",
                        List.of("[0.9j.20160726:]"),
                        List.of(),
                        List.of("['$H'|'$X' to unlock]"),
                        "[Caution: Unlocked]");
        };
    }

    static String error(Dialect dialect, int code) {
        if (dialect != Dialect.GRBL_0_9) {
            return "error:" + code;
        }
        return switch (code) {
            case Refusal.LETTER_EXPECTED -> "error: Expected command letter";
            case Refusal.BAD_NUMBER -> "error: Bad number format";
            case Refusal.UNKNOWN_COMMAND -> "error: Invalid statement";
            case Refusal.LOCKED -> "error: Alarm lock";
            case Refusal.UNSUPPORTED -> "error: Unsupported command";
            default -> "error: Invalid gcode ID:" + code;
        };
    }

    static String doorAjar(Dialect dialect) {
        if (dialect.isFluidNc()) {
            return "[MSG:INFO: Check door]";
        }
        return dialect == Dialect.MKS_DLC32 ? "[MSG:Check door]" : "[MSG:Check Door]";
    }

    static String alarm(Dialect dialect, int code) {
        if (dialect != Dialect.GRBL_0_9) {
            return "ALARM:" + code;
        }
        return code == 1 ? "ALARM: Hard limit" : "ALARM: Abort during cycle";
    }

    private static Wording grbl(String banner, List<String> bootChatter, String... buildInfo) {
        return new Wording(
                banner,
                List.of(buildInfo),
                bootChatter,
                List.of("[MSG:'$H'|'$X' to unlock]"),
                "[MSG:Caution: Unlocked]");
    }

    private static Wording fluidNc(String series, String release) {
        String build = "FluidNC " + release + " (esp32-noradio)";
        List<String> chatter = new ArrayList<>(ESP32_ROM);
        chatter.addAll(List.of(
                "[MSG:RST]",
                "[MSG:INFO: FluidNC " + release + "]",
                "[MSG:INFO: Configuration file:config.yaml]",
                "[MSG:INFO: Machine PhysiClaw]",
                "[MSG:INFO: Kinematic system: CoreXY]"));
        return new Wording(
                "Grbl " + series + " [" + build + " '$' for help]",
                List.of("[VER:" + series + " " + build + " :]", "[OPT:PHS]", "[MSG:Machine: PhysiClaw]"),
                chatter,
                List.of(),
                "[MSG:INFO: Caution: Unlocked]");
    }
}
