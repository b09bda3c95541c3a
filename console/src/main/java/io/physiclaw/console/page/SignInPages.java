package io.physiclaw.console.page;

import io.physiclaw.common.Problem;
import io.physiclaw.console.link.ServiceClient;
import io.physiclaw.console.web.Routes;
import io.physiclaw.console.web.Site;
import io.physiclaw.console.web.WebReply;
import io.physiclaw.console.web.WebRequest;
import io.physiclaw.proto.access.AccessGrpc;
import io.physiclaw.proto.access.InvitationCode;
import io.physiclaw.proto.access.Pass;
import io.vertx.core.http.HttpMethod;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;

/** Turns the link from {@code physiclaw console} into a cookie. */
public record SignInPages(ServiceClient rig, int port) implements Routes {
    @Override
    public void addTo(Site site) {
        // Opening the link only shows a button, so a chat app's preview does not use it up.
        site.openToAll(
                HttpMethod.GET,
                "/sign-in",
                request -> new WebReply.Page("sign-in", Map.of("code", request.text("code"))));
        site.openToAll(HttpMethod.POST, "/sign-in", this::signIn);
        site.post("/sign-out", this::signOut);
    }

    public boolean isOwner(WebRequest request) {
        try {
            return pass(request)
                    .filter(pass -> rig.ask(AccessGrpc::newBlockingStub, access -> access.check(pass))
                            .getValid())
                    .isPresent();
        } catch (Problem whichSigningInShows) {
            return false;
        }
    }

    private WebReply signIn(WebRequest request) {
        var code = InvitationCode.newBuilder().setCode(request.required("code")).build();
        Pass pass = rig.ask(AccessGrpc::newBlockingStub, access -> access.signIn(code));
        request.setCookie(cookie(), pass.getToken(), Duration.ofSeconds(pass.getLastsS()));
        return new WebReply.Next("/", "Signed in.");
    }

    private WebReply signOut(WebRequest request) {
        pass(request).ifPresent(pass -> rig.ask(AccessGrpc::newBlockingStub, access -> access.signOut(pass)));
        request.setCookie(cookie(), "", Duration.ZERO);
        return new WebReply.Next("/", "Signed out.");
    }

    private Optional<Pass> pass(WebRequest request) {
        return request.cookie(cookie())
                .map(token -> Pass.newBuilder().setToken(token).build());
    }

    /** A host's ports share their cookies, and a demo may run beside the real rig. */
    private String cookie() {
        return "physiclaw-console-" + port;
    }
}
