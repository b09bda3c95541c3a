package io.physiclaw.orchestrator.app;

import io.grpc.Context;
import io.physiclaw.common.settings.Settings;
import io.physiclaw.orchestrator.mcp.McpEndpoint;
import io.physiclaw.orchestrator.mcp.McpTools;
import io.physiclaw.orchestrator.tools.Tool;
import io.physiclaw.orchestrator.tools.ToolRegistry;
import io.quarkus.vertx.http.runtime.CurrentVertxRequest;
import io.vertx.core.http.HttpServerResponse;
import jakarta.servlet.ServletException;
import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Mounts the MCP endpoint. */
@WebServlet(urlPatterns = McpEndpoint.PATH, asyncSupported = true, loadOnStartup = 1)
public class McpServlet extends HttpServlet {
    private final McpEndpoint endpoint;
    private final CurrentVertxRequest current;

    McpServlet(
            Settings settings,
            ToolRegistry registry,
            Callers callers,
            CurrentVertxRequest current,
            @ConfigProperty(name = "quarkus.application.version") String version) {
        this.current = current;
        List<Tool> offered = settings.server().guardsPayments() ? registry.toolsUnderGuard() : registry.tools();
        endpoint = new McpEndpoint(
                new McpTools(registry, offered, version),
                name -> callers.named(name, "a call by an MCP client"),
                callers::forget);
    }

    @Override
    protected void service(HttpServletRequest request, HttpServletResponse response)
            throws ServletException, IOException {
        endpoint.serve(request, response, untilHangUp());
    }

    /** A servlet learns of a closed connection only when it writes, which is after the touch. */
    private Context untilHangUp() {
        Context.CancellableContext connection = Context.ROOT.withCancellation();
        HttpServerResponse response = current.getCurrent().response();
        response.closeHandler(closed -> connection.cancel(null));
        if (response.closed()) {
            connection.cancel(null);
        }
        return connection;
    }

    @Override
    public void destroy() {
        endpoint.close();
    }
}
