package io.physiclaw.arm.connection;

import io.physiclaw.common.Problem;
import java.util.List;

/**
 * What tells the board from a printer or a Zigbee stick with the same chip, which opening would reboot.
 *
 * @param serialNumber empty if the device has none of its own
 * @param socket where it is plugged in
 */
public record UsbIdentity(int vendor, int product, String serialNumber, String socket) {
    /** Whole batches share a short number such as "0001". */
    private static final int SHORTEST_OWN_SERIAL = 6;

    /** From what jSerialComm reports, with its stand-ins for the unknown. */
    static UsbIdentity of(int vendor, int product, String serialNumber, String location, String address) {
        boolean ownSerial = serialNumber.length() >= SHORTEST_OWN_SERIAL && !serialNumber.equals("Unknown");
        return new UsbIdentity(
                vendor, product, ownSerial ? serialNumber : "", location.equals("0-0") ? address : location);
    }

    String ids() {
        return "%04x:%04x".formatted(vendor, product);
    }

    UsbPort findAmong(List<UsbPort> ports) {
        List<UsbPort> matches =
                ports.stream().filter(port -> matches(port.identity())).toList();
        if (matches.isEmpty()) {
            throw new Problem("The board (USB %s) is not plugged in. Plug it in%s, or run `physiclaw setup hardware`."
                    .formatted(ids(), serialNumber.isEmpty() ? " to the same USB socket as before" : ""));
        }
        if (matches.size() > 1) {
            throw new Problem(
                    "The ports %s all look like the board. Unplug the others, or name the right one in arm.port."
                            .formatted(matches.stream().map(UsbPort::address).toList()));
        }
        return matches.get(0);
    }

    private boolean matches(UsbIdentity other) {
        return vendor == other.vendor
                && product == other.product
                && serialNumber.equals(other.serialNumber)
                && (!serialNumber.isEmpty() || socket.equals(other.socket));
    }
}
