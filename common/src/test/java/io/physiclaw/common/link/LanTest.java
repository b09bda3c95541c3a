package io.physiclaw.common.link;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.common.link.Lan.Candidate;
import java.util.List;
import org.junit.jupiter.api.Test;

class LanTest {
    private static final Candidate WSL = new Candidate("eth3", "Hyper-V Virtual Ethernet Adapter", "172.29.96.1");

    @Test
    void passesOverTheAdaptersOfVirtualMachinesAndTunnels() {
        var virtual = List.of(
                new Candidate("docker0", "docker0", "172.17.0.1"),
                new Candidate("bridge100", "bridge100", "192.168.64.1"),
                new Candidate("eth1", "VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
                new Candidate("eth2", "TAP-Windows Adapter V9", "10.8.0.6"));
        var wifi = new Candidate("wlan0", "Intel(R) Wi-Fi 6 AX201 160MHz", "172.20.10.4");

        assertThat(Lan.likeliest(virtual)).isEmpty();
        assertThat(Lan.likeliest(List.of(WSL, wifi))).contains(wifi.address());
    }

    @Test
    void takesHyperVsExternalSwitchWhereThatHoldsTheLansAddress() {
        var external = new Candidate("eth4", "Hyper-V Virtual Ethernet Adapter #2", "192.168.1.20");

        assertThat(Lan.likeliest(List.of(WSL, external))).contains(external.address());
    }
}
