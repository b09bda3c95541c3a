package io.physiclaw.benchmarks.campaign.real;

import com.google.common.io.Closer;
import com.google.common.net.HostAndPort;
import io.physiclaw.common.link.Endpoint;
import io.physiclaw.common.link.JoinTicket;
import io.physiclaw.common.link.Loopback;
import io.physiclaw.testkit.Command;
import io.physiclaw.testkit.Installation;
import java.io.Closeable;
import java.io.IOException;
import java.util.Map;

/** The arm or vision under {@code physiclaw share}, which a server has joined through a relay. */
final class SharedService implements Closeable {
    private final Closer parts = Closer.create();
    private final Command share;
    private final Relay relay;

    /** @param settings of the machine that it stands for */
    SharedService(Endpoint service, Map<String, String> settings, Installation server)
            throws IOException, InterruptedException {
        var machine = new Installation();
        parts.register(machine::close);
        settings.forEach(machine::set);
        share = machine.run("share", service.toString(), "--port", Integer.toString(machine.port()));
        parts.register(share::close);
        share.awaitLine("Sharing ");
        relay = parts.register(new Relay(machine.port()));
        JoinTicket.issue(service, HostAndPort.fromParts(Loopback.HOST, relay.port()), machine.home())
                .save(server.home());
    }

    Command command() {
        return share;
    }

    Relay relay() {
        return relay;
    }

    @Override
    public void close() throws IOException {
        parts.close();
    }
}
