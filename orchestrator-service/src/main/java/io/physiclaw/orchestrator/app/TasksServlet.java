package io.physiclaw.orchestrator.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.grpc.ManagedChannel;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import io.physiclaw.common.link.Credential;
import io.physiclaw.common.link.Endpoint;
import io.physiclaw.common.settings.Settings;
import io.physiclaw.proto.agent.AgentGrpc;
import io.physiclaw.proto.agent.QueuedTask;
import io.physiclaw.proto.agent.Task;
import io.physiclaw.proto.agent.TaskId;
import jakarta.servlet.ServletException;
import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.Objects;
import java.util.function.Function;

/** Lets home automation give the agent a task, and read its result. */
@WebServlet(urlPatterns = TasksServlet.PATH + "/*")
public class TasksServlet extends HttpServlet {
    static final String PATH = "/tasks";

    private static final Duration PATIENCE = Duration.ofSeconds(5);

    private final ManagedChannel agent;
    private final Credential token;

    TasksServlet(Settings settings) {
        agent = Endpoint.AGENT.open(settings);
        token = Credential.of(Credential.Link.TASKS, settings.home().state());
    }

    /** {@link HttpGuard} has checked already, but a servlet container may read a path in more ways than it does. */
    @Override
    protected void service(HttpServletRequest request, HttpServletResponse response)
            throws IOException, ServletException {
        if (token.authorizes(request.getHeader("Authorization"))) {
            super.service(request, response);
        } else {
            response.setStatus(HttpServletResponse.SC_UNAUTHORIZED);
        }
    }

    @Override
    protected void doPost(HttpServletRequest request, HttpServletResponse response) throws IOException {
        var task = Task.newBuilder()
                .setText(new String(request.getInputStream().readAllBytes(), UTF_8))
                .build();
        answer(response, HttpServletResponse.SC_ACCEPTED, stub -> stub.queueTask(task));
    }

    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
        var id = TaskId.newBuilder()
                .setId(Objects.toString(request.getPathInfo(), "/").substring(1))
                .build();
        answer(response, HttpServletResponse.SC_OK, stub -> stub.getQueuedTask(id));
    }

    @Override
    public void destroy() {
        agent.shutdownNow();
    }

    private void answer(
            HttpServletResponse response, int success, Function<AgentGrpc.AgentBlockingStub, QueuedTask> call)
            throws IOException {
        ObjectNode body = JsonNodeFactory.instance.objectNode();
        try {
            QueuedTask task = call.apply(
                    AgentGrpc.newBlockingStub(agent).withWaitForReady().withDeadlineAfter(PATIENCE));
            if (task.getId().isEmpty()) {
                response.setStatus(HttpServletResponse.SC_NOT_FOUND);
                body.put("error", "There is no task with that id.");
            } else {
                response.setStatus(success);
                body.put("id", task.getId()).put("state", task.getState()).put("result", task.getResult());
            }
        } catch (StatusRuntimeException failure) {
            boolean refused = failure.getStatus().getCode() == Status.Code.FAILED_PRECONDITION;
            response.setStatus(
                    refused ? HttpServletResponse.SC_BAD_REQUEST : HttpServletResponse.SC_SERVICE_UNAVAILABLE);
            body.put("error", refused ? failure.getStatus().getDescription() : "The agent does not answer.");
            // The next request then connects afresh, and not after gRPC's wait of up to two minutes.
            agent.enterIdle();
        }
        response.setContentType("application/json");
        response.getOutputStream().write(body.toString().getBytes(UTF_8));
    }
}
