package io.physiclaw.common.link;

import com.google.common.base.Strings;
import io.physiclaw.common.Problem;
import java.net.Inet4Address;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** How others on the local network reach this machine. */
public final class Lan {
    private static final Pattern CONTAINER_OR_TUNNEL = Pattern.compile(
            "(docker|br-|bridge1\\d\\d|veth|virbr|cni|podman|lx[cd]|incus|vmnet|vboxnet|tun|utun|wg|tailscale|zt).*");

    /** Windows calls them all eth0, eth1 and so on, and only the description tells them apart. */
    private static final Pattern DESCRIBED_AS_SUCH = Pattern.compile(
            "VirtualBox|VMware Virtual|Wi-Fi Direct|TAP-|Wintun|WireGuard|Tailscale|ZeroTier|VPN|Tunnel|AnyConnect",
            Pattern.CASE_INSENSITIVE);

    /** A private IPv4 address, and the network interface that has it. */
    record Candidate(String name, String description, String address) {
        /** WSL's switches are mostly in 172.16/12. Another may be an external one, which has the LAN's address. */
        private int doubt() {
            if (!description.contains("Hyper-V Virtual")) {
                return 0;
            }
            return address.startsWith("172.") ? 2 : 1;
        }
    }

    private Lan() {}

    /** @param remedy how the user can give the address instead, as a sentence */
    public static String address(String remedy) {
        List<Candidate> candidates = new ArrayList<>();
        try {
            for (NetworkInterface each : Collections.list(NetworkInterface.getNetworkInterfaces())) {
                if (each.isUp() && !each.isPointToPoint()) {
                    each.inetAddresses()
                            .filter(address -> address instanceof Inet4Address && address.isSiteLocalAddress())
                            .forEach(address -> candidates.add(new Candidate(
                                    each.getName(),
                                    Strings.nullToEmpty(each.getDisplayName()),
                                    address.getHostAddress())));
                }
            }
        } catch (SocketException e) {
            throw new Problem("Cannot list this machine's addresses. " + remedy, e);
        }
        return likeliest(candidates).orElseThrow(() -> new Problem("This machine has no LAN address. " + remedy));
    }

    static Optional<String> likeliest(List<Candidate> candidates) {
        return candidates.stream()
                .filter(each -> !CONTAINER_OR_TUNNEL.matcher(each.name()).matches()
                        && !DESCRIBED_AS_SUCH.matcher(each.description()).find())
                .min(Comparator.comparingInt(Candidate::doubt))
                .map(Candidate::address);
    }
}
