package io.physiclaw.arm.connection;

import io.physiclaw.common.Problem;
import io.physiclaw.common.storage.StoredFile;
import io.physiclaw.common.storage.VersionedFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The board that the user confirmed. One on USB is known by its identity, since device names change hands. */
record ChosenBoard(String address, Optional<UsbIdentity> usb) {
    static VersionedFile<ChosenBoard> in(Path stateDir) {
        return StoredFile.BOARD.in(stateDir, ChosenBoard.class);
    }

    static ChosenBoard at(String address, List<UsbPort> ports) {
        return new ChosenBoard(address, portAt(address, ports).map(UsbPort::identity));
    }

    String addressAmong(List<UsbPort> ports) {
        if (usb.isPresent()) {
            return usb.get().findAmong(ports).address();
        }
        if (portAt(address, ports).isPresent()) {
            throw new Problem("Another device now has the name %s. Run `physiclaw setup hardware`.".formatted(address));
        }
        return address;
    }

    private static Optional<UsbPort> portAt(String address, List<UsbPort> ports) {
        return ports.stream().filter(port -> port.isAt(address)).findFirst();
    }
}
