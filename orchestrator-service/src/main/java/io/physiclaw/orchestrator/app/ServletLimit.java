package io.physiclaw.orchestrator.app;

import io.physiclaw.common.link.RateLimit;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.annotation.WebFilter;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.concurrent.Semaphore;

/** Leaves most of Quarkus's 200 workers to gRPC and to the health check, however long MCP and the metrics take. */
@WebFilter(urlPatterns = "/*", asyncSupported = true)
public class ServletLimit extends HttpFilter {
    private static final int MOST_AT_ONCE = 64;

    private final Semaphore workers = new Semaphore(MOST_AT_ONCE);

    @Override
    protected void doFilter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        if (!workers.tryAcquire()) {
            response.setStatus(RateLimit.HTTP_STATUS);
            response.setHeader("Retry-After", "1");
            response.getWriter().print(RateLimit.REFUSAL);
            return;
        }
        try {
            chain.doFilter(request, response);
        } finally {
            workers.release();
        }
    }
}
