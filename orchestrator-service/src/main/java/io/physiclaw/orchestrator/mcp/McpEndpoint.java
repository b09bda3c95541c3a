package io.physiclaw.orchestrator.mcp;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import io.grpc.Context;
import io.modelcontextprotocol.json.jackson2.JacksonMcpJsonMapper;
import io.modelcontextprotocol.spec.HttpHeaders;
import io.modelcontextprotocol.spec.McpError;
import io.physiclaw.orchestrator.session.Caller;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** Serves the tools over MCP's streamable HTTP, in whichever revision a request speaks, and names its caller. */
public final class McpEndpoint implements AutoCloseable {
    public static final String PATH = "/mcp";

    private final ObjectMapper json =
            new ObjectMapper().registerModule(new SimpleModule().addSerializer(McpError.class, new ErrorBody()));
    private final Cancellations cancellations = new Cancellations();
    private final Function<String, Caller> callers;
    private final Consumer<String> departures;
    private final HttpServlet withSessions;
    private final HttpServlet stateless;

    /** @param departures is given the name of a caller whose session has ended */
    public McpEndpoint(McpTools tools, Function<String, Caller> callers, Consumer<String> departures) {
        this.departures = departures;
        this.callers = callers;
        var mapper = new JacksonMcpJsonMapper(json);
        withSessions = SessionProtocol.serving(tools, mapper);
        stateless = StatelessProtocol.serving(tools, mapper);
    }

    /** @param connection ends when the client hangs up, which cancels a stateless request but none of a session's */
    public void serve(HttpServletRequest received, HttpServletResponse response, Context connection)
            throws ServletException, IOException {
        var request = new RereadableRequest(received);
        JsonNode message = messageIn(request);
        Optional<String> named = Optional.ofNullable(request.getParameter("caller"))
                .filter(name -> !name.isEmpty())
                .map("named "::concat);
        if (StatelessProtocol.isSpokenIn(request, message)) {
            new RequestSender(callers.apply(named.orElse(Caller.SHARED)), connection).attachTo(request);
            stateless.service(request, response);
        } else {
            String session = Objects.requireNonNullElse(request.getHeader(HttpHeaders.MCP_SESSION_ID), "");
            String ofSession = "session " + session;
            new RequestSender(callers.apply(named.orElse(ofSession)), cancellations.notice(session, message))
                    .attachTo(request);
            withSessions.service(request, response);
            if (request.getMethod().equals("DELETE") && response.getStatus() == HttpServletResponse.SC_OK) {
                departures.accept(ofSession);
            }
        }
    }

    @Override
    public void close() {
        withSessions.destroy();
        stateless.destroy();
    }

    private JsonNode messageIn(RereadableRequest request) throws IOException {
        try {
            return json.readTree(request.getInputStream());
        } catch (JsonProcessingException whichTheTransportReports) {
            return json.missingNode();
        }
    }
}
