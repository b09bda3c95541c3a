package io.physiclaw.arm.connection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UsbIdentityTest {
    @Test
    void aSerialNumberFollowsTheBoardToAnySocket() {
        UsbPort moved = port("b", 0x0403, "A50285BI", "1-3");
        UsbIdentity saved = port("a", 0x0403, "A50285BI", "1-2").identity();
        assertThat(saved.findAmong(List.of(port("a", 0x0403, "A9999999", "1-2"), moved)))
                .isEqualTo(moved);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Unknown", "0001", ""})
    void withoutOneOnlyTheSameSocketCounts(String serialNumber) {
        UsbIdentity saved = port("a", 0x1A86, serialNumber, "1-2").identity();
        UsbPort lookalike = port("a", 0x1A86, serialNumber, "1-3");
        UsbPort renamed = port("b", 0x1A86, serialNumber, "1-2");
        assertThat(saved.findAmong(List.of(lookalike, renamed))).isEqualTo(renamed);
        assertThatThrownBy(() -> saved.findAmong(List.of(lookalike))).hasMessageContaining("same USB socket");
    }

    @Test
    void twoMatchesAreNone() {
        UsbPort first = port("a", 0x0403, "A50285BI", "1-2");
        assertThatThrownBy(() -> first.identity().findAmong(List.of(first, port("b", 0x0403, "A50285BI", "1-3"))))
                .hasMessageContaining("[a, b]");
    }

    @Test
    void listsUsbPortsWithLikelyVendorsFirst() {
        List<UsbPort> ports = List.of(
                port("/dev/ttyS0", -1, "Unknown", "0-0"),
                port("/dev/cu.modem", 0x1234, "Unknown", "1-1"),
                port("/dev/cu.usbserial", 0x1A86, "Unknown", "1-2"),
                port("/dev/tty.usbserial", 0x1A86, "Unknown", "1-2"),
                port("/dev/cu.Bluetooth-Port", 0x05AC, "Unknown", "1-3"));
        assertThat(UsbPort.candidates(ports))
                .extracting(UsbPort::address)
                .containsExactly("/dev/cu.usbserial", "/dev/cu.modem");
    }

    static UsbPort port(String address, int vendor, String serialNumber, String location) {
        return new UsbPort(address, "USB Serial", UsbIdentity.of(vendor, 1, serialNumber, location, address));
    }
}
