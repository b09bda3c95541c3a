package io.physiclaw.vision.reading;

import java.util.Properties;

/** What to do where OpenCV or ONNX Runtime does not load. */
final class NativeLoadAdvice {
    private static final String ELSEWHERE =
            " Or run vision on another machine: `physiclaw share vision` there, and `physiclaw join` here.";

    private NativeLoadAdvice() {}

    /** @param system Java's system properties */
    static String remedy(Properties system) {
        String name = system.getProperty("os.name");
        if (name.startsWith("Windows")) {
            return ("ONNX Runtime needs an x64 Java and Microsoft's Visual C++ runtime 14.40 or later, but Java loads its"
                                    + " own copy first: %s\\bin\\msvcp140.dll. Set JAVA_HOME to a newer Java, whose copy is"
                                    + " that recent, and install the latest Visual C++ Redistributable.")
                            .formatted(system.getProperty("java.home"))
                    + ELSEWHERE;
        }
        if (name.startsWith("Mac")) {
            return "ONNX Runtime needs macOS 14 or later and an arm64 Java. This is macOS %s, with a Java for %s."
                            .formatted(system.getProperty("os.version"), system.getProperty("os.arch"))
                    + ELSEWHERE;
        }
        return "They need a 64-bit Linux with glibc, and a temporary folder, %s, that is not mounted noexec."
                        .formatted(system.getProperty("java.io.tmpdir"))
                + ELSEWHERE;
    }
}
