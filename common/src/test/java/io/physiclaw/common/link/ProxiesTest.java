package io.physiclaw.common.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.URI;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProxiesTest {
    @Test
    void aRequestGoesToTheProxyWithItsPassword() throws Exception {
        List<String> asked = new CopyOnWriteArrayList<>();
        var proxy = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        proxy.createContext("/", exchange -> {
            try (exchange) {
                asked.add(exchange.getRequestURI() + " "
                        + exchange.getRequestHeaders().getFirst("Proxy-Authorization"));
                exchange.sendResponseHeaders(204, -1);
            }
        });
        proxy.start();
        try {
            var proxies = new Proxies(Map.of(
                    "HTTP_PROXY",
                    "http://ana:pw@127.0.0.1:" + proxy.getAddress().getPort()));

            proxies.newClient(Duration.ofSeconds(5))
                    .send(
                            proxies.newRequest(URI.create("http://models.invalid/v1"))
                                    .build(),
                            HttpResponse.BodyHandlers.discarding());

            assertThat(asked).containsExactly("http://models.invalid/v1 Basic YW5hOnB3");
        } finally {
            proxy.stop(0);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "https://api.example.com, true",
        "http://api.example.com, false",
        "https://127.0.0.1:8080, false",
        "https://gpu.lan, false",
        "https://vlan, true",
        "https://box:8080, false",
        "https://box:8081, true"
    })
    void loopbackAndNoProxyAreReachedDirectly(URI address, boolean proxied) {
        var proxies = new Proxies(Map.of("https_proxy", "proxy.invalid:3128", "NO_PROXY", ".lan, box:8080"));

        assertThat(proxies.select(address).get(0).type()).isEqualTo(proxied ? Proxy.Type.HTTP : Proxy.Type.DIRECT);
    }

    @Test
    void aProxyThatCannotBeUsedIsNamedWithoutItsPassword() {
        var proxies = new Proxies(Map.of("ALL_PROXY", "socks5://ana:secret@proxy.invalid"));

        assertThatThrownBy(() -> proxies.select(URI.create("https://api.example.com")))
                .hasMessageContaining("ALL_PROXY")
                .hasMessageNotContaining("secret");
    }
}
