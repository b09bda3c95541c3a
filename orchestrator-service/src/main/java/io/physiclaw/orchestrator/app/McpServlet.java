package io.physiclaw.orchestrator.app;

import io.physiclaw.orchestrator.mcp.McpEndpoint;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.ServletResponse;
import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.HttpServlet;
import java.io.IOException;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Mounts the MCP SDK's servlet, which Quarkus cannot construct itself. */
@WebServlet(urlPatterns = McpEndpoint.PATH, asyncSupported = true, loadOnStartup = 1)
public class McpServlet extends HttpServlet {
    private static final long serialVersionUID = 1L;

    private final HttpServlet transport;

    McpServlet(Orchestrator orchestrator, @ConfigProperty(name = "quarkus.application.version") String version) {
        transport = McpEndpoint.serving(orchestrator.tools, version);
    }

    @Override
    public void service(ServletRequest request, ServletResponse response) throws ServletException, IOException {
        transport.service(request, response);
    }

    @Override
    public void destroy() {
        transport.destroy();
    }
}
