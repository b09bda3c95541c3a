package io.physiclaw.arm.connection;

import com.fazecast.jSerialComm.SerialPort;
import java.io.File;
import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** A USB serial port that is plugged in now. */
public record UsbPort(String address, String description, UsbIdentity identity) {
    /** WCH, Silicon Labs, FTDI, Prolific, Espressif and Arduino. */
    private static final Set<Integer> LIKELY_VENDORS = Set.of(0x1A86, 0x10C4, 0x0403, 0x067B, 0x303A, 0x2341);

    /** macOS lists each port twice, as {@code /dev/cu.*} and {@code /dev/tty.*}. */
    private static final Pattern NEVER_A_BOARD =
            Pattern.compile("(?i)bluetooth|bt-|debug-console|wlan|wifi|airpods|^/dev/tty\\.");

    /** Opens none of them. */
    public static List<UsbPort> attached() {
        return candidates(
                Arrays.stream(SerialPort.getCommPorts()).map(UsbPort::of).toList());
    }

    /** Likeliest first. */
    static List<UsbPort> candidates(List<UsbPort> ports) {
        return ports.stream()
                .filter(port -> port.identity.vendor() > 0
                        && !NEVER_A_BOARD.matcher(port.address).find())
                .sorted(Comparator.comparing((UsbPort port) -> !LIKELY_VENDORS.contains(port.identity.vendor()))
                        .thenComparing(UsbPort::address))
                .toList();
    }

    /** Also through a link such as {@code /dev/serial/by-id/...}. */
    boolean isAt(String otherAddress) {
        try {
            return address.equalsIgnoreCase(otherAddress) || address.equals(new File(otherAddress).getCanonicalPath());
        } catch (IOException notAPath) {
            return false;
        }
    }

    private static UsbPort of(SerialPort port) {
        String address = port.getSystemPortPath().replace("\\\\.\\", "");
        var identity = UsbIdentity.of(
                port.getVendorID(), port.getProductID(), port.getSerialNumber(), port.getPortLocation(), address);
        return new UsbPort(address, port.getPortDescription() + " (" + identity.ids() + ")", identity);
    }
}
