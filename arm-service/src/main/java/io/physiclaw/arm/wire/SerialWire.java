package io.physiclaw.arm.wire;

import com.fazecast.jSerialComm.SerialPort;
import com.fazecast.jSerialComm.SerialPortInvalidPortException;
import io.physiclaw.common.Problem;
import java.io.File;
import java.io.IOException;

/** A serial port at 115200 baud, 8N1. */
public final class SerialWire implements Wire {
    private static final int BAUD = 115_200;
    private static final int WRITE_WAIT_MS = 2000;

    private final SerialPort port;

    private SerialWire(SerialPort port) {
        this.port = port;
    }

    /** The library closes its ports when the JVM exits, so an ordinary shutdown hook may come too late to write. */
    public static void beforePortsClose(Runnable hook) {
        SerialPort.addShutdownHook(new Thread(hook, "board-shutdown"));
    }

    /** DTR and RTS are both left asserted. Unequal, they hold an ESP32 in reset or boot it into its flash loader. */
    static Wire open(String device) {
        SerialPort port = find(device);
        port.setComPortParameters(BAUD, 8, SerialPort.ONE_STOP_BIT, SerialPort.NO_PARITY);
        port.setComPortTimeouts(SerialPort.TIMEOUT_READ_SEMI_BLOCKING, READ_WAIT_MS, WRITE_WAIT_MS);
        if (!port.openPort()) {
            throw new Problem(whyNotOpen(device, port.getLastErrorCode(), File.separatorChar == '\\'));
        }
        return new SerialWire(port);
    }

    static String whyNotOpen(String device, int code, boolean windows) {
        // Windows says "access denied" of a busy port. Elsewhere it is EBUSY, or EAGAIN from the lock (35 on macOS).
        boolean busy = windows ? code == 5 || code == 32 : code == 16 || code == 11 || code == 35;
        if (busy) {
            return "The port %s is busy. Close the program that has it open, such as a G-code sender or another PhysiClaw."
                    .formatted(device);
        }
        if (!windows && code == 13) {
            return "There is no permission to open %s. Join its group (usually dialout or uucp), then log in again."
                    .formatted(device);
        }
        return "Cannot open %s as a serial port (system error %d). Check the name, and plug the board in again."
                .formatted(device, code);
    }

    @Override
    public void write(byte[] bytes) throws IOException {
        if (port.writeBytes(bytes, bytes.length) != bytes.length) {
            throw new IOException("the serial port refused a write");
        }
    }

    @Override
    public int read(byte[] buffer) throws IOException {
        int count = port.readBytes(buffer, buffer.length);
        if (count < 0) {
            throw new IOException("the serial port has gone");
        }
        return count;
    }

    @Override
    public void close() {
        port.closePort();
    }

    private static SerialPort find(String device) {
        String missing = "There is no serial port %s. Plug in the board's USB cable.".formatted(device);
        // Given a path that does not exist, the library tries others that end the same.
        if (device.startsWith("/") && !new File(device).exists()) {
            throw new Problem(missing);
        }
        try {
            return SerialPort.getCommPort(device);
        } catch (SerialPortInvalidPortException e) {
            throw new Problem(missing, e);
        }
    }
}
