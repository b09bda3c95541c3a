package io.physiclaw.common.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.net.InetAddresses;
import io.physiclaw.common.Problem;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.SocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Follows {@code HTTPS_PROXY}, {@code HTTP_PROXY}, {@code ALL_PROXY} and {@code NO_PROXY}, which Java ignores. */
public final class Proxies extends ProxySelector {
    public static final Proxies OF_THIS_PROCESS = new Proxies(System.getenv());

    private static final int USUAL_PORT = 80;

    static {
        // Java would otherwise withhold the proxy's password when it asks for a tunnel.
        System.setProperty("jdk.http.auth.tunneling.disabledSchemes", "");
    }

    private final Map<String, String> environment;

    Proxies(Map<String, String> environment) {
        this.environment = environment;
    }

    /** A redirect would carry a key elsewhere. Some local servers choke on the upgrade to HTTP/2. */
    public HttpClient newClient(Duration connectTimeout) {
        return HttpClient.newBuilder()
                .proxy(this)
                .followRedirects(HttpClient.Redirect.NEVER)
                .version(HttpClient.Version.HTTP_1_1)
                .connectTimeout(connectTimeout)
                .build();
    }

    /** With the proxy's password, if it has one. Java gives that header to the proxy alone. */
    public HttpRequest.Builder newRequest(URI address) {
        HttpRequest.Builder request = HttpRequest.newBuilder(address);
        proxyFor(address)
                .map(URI::getUserInfo)
                .ifPresent(login -> request.header(
                        "Proxy-Authorization", "Basic " + Base64.getEncoder().encodeToString(login.getBytes(UTF_8))));
        return request;
    }

    @Override
    public List<Proxy> select(URI address) {
        return List.of(proxyFor(address)
                .map(proxy -> new Proxy(
                        Proxy.Type.HTTP,
                        InetSocketAddress.createUnresolved(
                                proxy.getHost(), proxy.getPort() < 0 ? USUAL_PORT : proxy.getPort())))
                .orElse(Proxy.NO_PROXY));
    }

    @Override
    public void connectFailed(URI address, SocketAddress proxy, IOException failure) {
        // The request fails too, and its caller says so.
    }

    private Optional<URI> proxyFor(URI address) {
        return Stream.of(address.getScheme() + "_proxy", "all_proxy")
                .filter(name -> !isExempt(address))
                .flatMap(name -> variable(name).map(text -> parse(name, text)).stream())
                .findFirst();
    }

    private boolean isExempt(URI address) {
        String host = address.getHost().toLowerCase(Locale.ROOT);
        return host.equals("localhost")
                || (InetAddresses.isUriInetAddress(host)
                        && InetAddresses.forUriString(host).isLoopbackAddress())
                || Splitter.onPattern("[,\\s]")
                        .omitEmptyStrings()
                        .splitToStream(variable("no_proxy").orElse("").toLowerCase(Locale.ROOT))
                        .map(entry -> entry.replaceFirst("^\\*?\\.", ""))
                        .anyMatch(entry -> entry.equals("*")
                                || Stream.of(host, host + ":" + address.getPort())
                                        .anyMatch(name -> name.equals(entry) || name.endsWith("." + entry)));
    }

    private Optional<String> variable(String name) {
        return Stream.of(name.toLowerCase(Locale.ROOT), name.toUpperCase(Locale.ROOT))
                .map(spelling -> environment.getOrDefault(spelling, "").strip())
                .filter(value -> !value.isEmpty())
                .findFirst();
    }

    /** The error does not quote the address, which may hold a password. */
    private static URI parse(String name, String text) {
        var wrong = new Problem("%s must name an HTTP proxy, as in http://proxy.example:3128."
                .formatted(name.toUpperCase(Locale.ROOT)));
        try {
            return Optional.of(URI.create(text.contains("://") ? text : "http://" + text))
                    .filter(proxy ->
                            proxy.getHost() != null && proxy.getScheme().equalsIgnoreCase("http"))
                    .orElseThrow(() -> wrong);
        } catch (IllegalArgumentException e) {
            throw wrong;
        }
    }
}
