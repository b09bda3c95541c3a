package io.physiclaw.orchestrator.app;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingLong;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Set;

/**
 * Keeps a port within its file handles and memory by closing the connections that cost the most, so a new one is never
 * refused. Only the port's event loop calls it.
 */
final class Connections {
    private final Set<Connection> oldestFirst = new LinkedHashSet<>();
    private final Multiset<String> addresses = HashMultiset.create();
    private final int mostConnections;
    private final long mostBytes;
    private long bytes;

    Connections(int mostConnections, long mostBytes) {
        this.mostConnections = mostConnections;
        this.mostBytes = mostBytes;
    }

    void add(Connection opened) {
        if (oldestFirst.size() >= mostConnections) {
            Collections.min(
                            oldestFirst,
                            comparing(Connection::awaitsResult)
                                    .thenComparingInt(each -> -addresses.count(each.address())))
                    .close();
        }
        oldestFirst.add(opened);
        addresses.add(opened.address());
    }

    void remove(Connection closed) {
        oldestFirst.remove(closed);
        addresses.remove(closed.address());
        bytes -= closed.bytesHeld();
    }

    /** @param more how many more bytes some connection holds, or fewer if negative */
    void noteHeld(long more) {
        bytes += more;
        while (bytes > mostBytes) {
            Collections.max(oldestFirst, comparingLong(Connection::bytesHeld)).close();
        }
    }
}
