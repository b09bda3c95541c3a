package io.physiclaw.benchmarks;

import com.google.errorprone.annotations.FormatMethod;
import io.physiclaw.benchmarks.history.History;
import io.physiclaw.benchmarks.soak.Soak;
import java.util.Locale;
import picocli.CommandLine;

@CommandLine.Command(
        name = "benchmarks",
        description = "Measures the real services on the simulated rig. Exits 1 if a target is missed.",
        subcommands = {
            Campaign.class,
            SafeguardsBenchmark.class,
            History.class,
            IdleBenchmark.class,
            ReaderBenchmark.class,
            AimBenchmark.class,
            PopupBenchmark.class,
            LabelBenchmark.class,
            RecoveryBenchmark.class,
            ScreensBenchmark.class,
            Soak.class,
            SpeedBenchmark.class,
            ThreadBenchmark.class,
            TypingBenchmark.class
        },
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT)
public final class Benchmarks {
    private Benchmarks() {}

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Benchmarks()).execute(arguments));
    }

    @FormatMethod
    static void say(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}
