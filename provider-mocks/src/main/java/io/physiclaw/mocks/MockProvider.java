package io.physiclaw.mocks;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.physiclaw.common.settings.Settings;
import io.physiclaw.mocks.Wire.Request;
import io.physiclaw.mocks.Wire.Response;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.apache.commons.io.FileUtils;

/** A provider on a loopback port. It rejects what the real one would, and leaves the rest to a policy. */
public final class MockProvider implements AutoCloseable {
    public static final String KEY = "mock-key-7f3a9c1e5b";

    static {
        // Otherwise each response waits 40 ms between its head and its body.
        System.setProperty("sun.net.httpserver.nodelay", "true");
    }

    private final Vendor vendor;
    private final Policy policy;
    private final List<Wire> wires;
    private final Meter meter = new Meter();
    private final Queue<Fault> faults = new ConcurrentLinkedQueue<>();
    private final List<Seen> seen = new CopyOnWriteArrayList<>();
    private final List<String> rejections = new CopyOnWriteArrayList<>();
    private final CountDownLatch closed = new CountDownLatch(1);
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpServer server;
    private final Optional<Path> claude;
    private volatile JsonNode lastBody = MissingNode.getInstance();

    public MockProvider(Vendor vendor, Policy policy) {
        this(vendor, policy, InetAddress.getLoopbackAddress());
    }

    /** For an agent that does not share this process's loopback. */
    public MockProvider(Vendor vendor, Policy policy, InetAddress host) {
        this.vendor = vendor;
        this.policy = policy;
        wires = vendor.wires();
        try {
            server = HttpServer.create(new InetSocketAddress(host, 0), 0);
            server.createContext(vendor.basePath() + "/", this::serve);
            server.setExecutor(threads);
            server.start();
            claude = vendor == Vendor.CLAUDE_CODE ? Optional.of(FakeClaude.install(baseUrl())) : Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public String baseUrl() {
        InetSocketAddress address = server.getAddress();
        return "http://%s:%d%s".formatted(address.getAddress().getHostAddress(), address.getPort(), vendor.basePath());
    }

    /** The keys of config.toml that point the agent here. */
    public Map<String, String> settings() {
        String provider = vendor.provider();
        Map<String, String> settings = new LinkedHashMap<>();
        settings.put("agent.model", provider + "/" + vendor.models().get(0));
        if (claude.isPresent()) {
            settings.put("claude.command", claude.get().toString());
        } else {
            settings.put("providers.%s.base_url".formatted(provider), baseUrl());
            settings.put("provider.%s_api_key".formatted(provider), KEY);
        }
        return settings;
    }

    /** The same as {@code PHYSICLAW_*} variables, in a map that may be added to. */
    public Map<String, String> variables() {
        Map<String, String> variables = new HashMap<>();
        settings().forEach((key, value) -> variables.put(Settings.variableFor(key), value));
        return variables;
    }

    /** The next valid requests are answered so, one each, without asking the policy. */
    public void failNext(Fault... next) {
        faults.addAll(List.of(next));
    }

    /** Every valid request so far. */
    public List<Seen> seen() {
        return List.copyOf(seen);
    }

    /** Why each other request was rejected, and any failure of the policy. A test expects none. */
    public List<String> rejections() {
        return List.copyOf(rejections);
    }

    /** What the provider would have kept from its model in silence, over all requests. */
    public List<String> losses() {
        return seen.stream().flatMap(request -> request.losses().stream()).toList();
    }

    public List<Tokens> bill() {
        return meter.bill();
    }

    public JsonNode lastBody() {
        return lastBody;
    }

    @Override
    public void close() {
        closed.countDown();
        server.stop(0);
        threads.shutdown();
        claude.ifPresent(script -> FileUtils.deleteQuietly(script.toFile()));
    }

    private void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            var request = new Request(
                    exchange.getRequestURI()
                            .getPath()
                            .substring(vendor.basePath().length()),
                    exchange.getRequestHeaders(),
                    Json.parse(new String(exchange.getRequestBody().readAllBytes(), UTF_8)));
            Response response = respond(request);
            byte[] body = response.body().getBytes(UTF_8);
            response.headers().forEach(exchange.getResponseHeaders()::set);
            exchange.sendResponseHeaders(response.status(), body.length);
            exchange.getResponseBody().write(body);
        }
    }

    private Response respond(Request request) {
        Wire wire = wires.stream()
                .filter(one -> one.serves(request.path()))
                .findFirst()
                .orElse(wires.get(0));
        try {
            if (!wire.key(request).equals(KEY)) {
                throw new Rejection(401, "Incorrect API key provided: " + wire.key(request));
            }
            if (request.path().equals("/models")) {
                return Response.of(200, wire.catalog(vendor.models()));
            }
            if (!wire.serves(request.path()) || !vendor.models().contains(wire.model(request))) {
                throw new Rejection(404, "The model or the path does not exist: " + request.path());
            }
            lastBody = request.body();
            return play(wire, request);
        } catch (Rejection rejection) {
            rejections.add(String.valueOf(rejection.getMessage()));
            return wire.error(rejection.status, String.valueOf(rejection.getMessage()));
        } catch (RuntimeException | AssertionError e) {
            rejections.add(Throwables.getStackTraceAsString(e));
            return wire.error(400, "The mock's policy failed: " + e);
        }
    }

    private Response play(Wire wire, Request request) {
        Seen current = wire.read(request);
        seen.add(current);
        Move move = Optional.ofNullable(faults.poll()).map(Move::failing).orElseGet(() -> policy.choose(current));
        if (move.fault().isEmpty()) {
            return wire.answer(request, move, meter);
        }
        Fault fault = move.fault().get();
        if (fault == Fault.TIMEOUT) {
            Uninterruptibles.awaitUninterruptibly(closed);
        }
        return fault == Fault.GARBAGE
                ? new Response(200, Map.of("Content-Type", "text/html"), "<html>Sign in to use this network")
                : wire.fail(request, fault, meter);
    }
}
