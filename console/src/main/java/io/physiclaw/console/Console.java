package io.physiclaw.console;

import io.physiclaw.common.link.Loopback;
import io.physiclaw.common.settings.Settings;
import io.physiclaw.console.link.ServiceClients;
import io.physiclaw.console.page.JobPages;
import io.physiclaw.console.page.LivePage;
import io.physiclaw.console.page.NotebookPages;
import io.physiclaw.console.page.PageFrame;
import io.physiclaw.console.page.PaymentPages;
import io.physiclaw.console.page.SessionPages;
import io.physiclaw.console.page.SettingsPage;
import io.physiclaw.console.page.SetupPages;
import io.physiclaw.console.page.SignInPages;
import io.physiclaw.console.page.TouchRoutes;
import io.physiclaw.console.web.Routes;
import io.physiclaw.console.web.Site;
import io.physiclaw.console.web.Templates;
import io.physiclaw.console.work.ConsoleTask;
import io.physiclaw.console.work.SetupRun;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpServerRequest;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The web console, for a server to host. The host checks Host and Origin; every other check is made here. */
public final class Console implements AutoCloseable {
    private final ServiceClients services;
    private final Site site;

    public Console(Supplier<Settings> live, Vertx vertx) {
        Settings settings = live.get();
        services = ServiceClients.open(settings);
        var setup = new SetupRun(services.rig());
        var task = new ConsoleTask(services.agent());
        var frame = new PageFrame(services, setup, task);
        var signIn = new SignInPages(services.rig(), settings.server().port());
        site = new Site(
                vertx,
                new Templates(
                        () -> live.get().owner().timeZone(), settings.server().port()),
                Loopback.includes(settings.server().host()),
                signIn::isOwner,
                frame::overview);
        Stream.<Routes>of(
                        frame,
                        signIn,
                        new LivePage(services, task),
                        new TouchRoutes(services.rig()),
                        new SetupPages(services.rig(), setup),
                        new SessionPages(services),
                        new JobPages(services),
                        new NotebookPages(services.agent()),
                        new SettingsPage(services),
                        new PaymentPages(services))
                .forEach(routes -> routes.addTo(site));
    }

    public boolean serves(String path) {
        return site.serves(path);
    }

    public void handle(HttpServerRequest request) {
        site.handle(request);
    }

    @Override
    public void close() {
        services.close();
    }
}
