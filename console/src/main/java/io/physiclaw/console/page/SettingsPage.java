package io.physiclaw.console.page;

import static io.physiclaw.console.link.ServiceClient.NOTHING;

import io.physiclaw.common.Problem;
import io.physiclaw.common.settings.ModelName;
import io.physiclaw.common.settings.ModelSettings;
import io.physiclaw.common.settings.Provider;
import io.physiclaw.console.link.ServiceClients;
import io.physiclaw.console.web.Routes;
import io.physiclaw.console.web.Site;
import io.physiclaw.console.web.WebReply;
import io.physiclaw.console.web.WebRequest;
import io.physiclaw.proto.agent.AgentGrpc;
import io.physiclaw.proto.settings.PasscodeDigits;
import io.physiclaw.proto.settings.PasscodeGrpc;
import io.physiclaw.proto.settings.ProviderId;
import io.physiclaw.proto.settings.Report;
import io.physiclaw.proto.settings.SettingChanges;
import io.physiclaw.proto.settings.SettingsGrpc;
import java.time.Duration;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The model, its keys, the budget, the time zone, the owner's thread, the notifications and the passcode. */
public record SettingsPage(ServiceClients services) implements Routes {
    /** A local model may take minutes over each request of its test. */
    private static final Duration LONGEST_TEST = Duration.ofMinutes(15);

    private static final String PLACES = "UTC|(?!Etc/|SystemV/|US/)\\w+/.*";

    @Override
    public void addTo(Site site) {
        site.get("/settings", forOwner(this::show));
        site.get("/settings/models", forOwner(this::listModels));
        site.post("/settings", forOwner(this::save));
        site.post("/settings/test-model", forOwner(request -> report(stub -> stub.testModel(NOTHING))));
        site.post("/settings/test-notification", forOwner(request -> report(stub -> stub.testNotification(NOTHING))));
        site.post("/settings/passcode", forOwner(this::setPasscode));
        site.post("/settings/forget-passcode", forOwner(request -> {
            services.rig().ask(PasscodeGrpc::newBlockingStub, passcode -> passcode.forget(NOTHING));
            return WebReply.notice("The passcode is forgotten.");
        }));
    }

    /** On loopback too, where any user of this machine reaches the console. */
    private static Function<WebRequest, WebReply> forOwner(Function<WebRequest, WebReply> handler) {
        return request -> {
            request.requireOwner("see or change the settings");
            return handler.apply(request);
        };
    }

    private WebReply show(WebRequest request) {
        SettingFields fields = fields();
        Optional<Provider> inUse = Optional.of(fields.of(ModelSettings.MODEL).was())
                .filter(name -> !name.isEmpty())
                .map(name -> ModelName.parse(name).provider());
        Provider shown =
                request.has("provider") ? Provider.named(request.text("provider")) : inUse.orElse(Provider.ANTHROPIC);
        return new WebReply.Page(
                "settings",
                Map.of(
                        "fields", fields,
                        "providers", List.of(Provider.values()),
                        "shown", shown,
                        "inUse", inUse.stream().toList(),
                        "zones", zonesWith(fields.of("owner.time_zone").was()),
                        "spent", services.agent().ask(AgentGrpc::newBlockingStub, agent -> agent.getTotals(NOTHING)),
                        "passcode",
                                services.rig()
                                        .ask(PasscodeGrpc::newBlockingStub, passcode -> passcode.read(NOTHING))
                                        .getState()));
    }

    private WebReply listModels(WebRequest request) {
        var provider =
                ProviderId.newBuilder().setId(request.required("provider")).build();
        List<String> models = services.agent()
                .ask(SettingsGrpc::newBlockingStub, stub -> stub.listModels(provider))
                .getIdsList();
        return new WebReply.Parts("parts/models", Map.of("models", models));
    }

    private WebReply save(WebRequest request) {
        Map<String, String> changes = fields().changesIn(request);
        return changes.isEmpty()
                ? WebReply.notice("Nothing was changed.")
                : report(stub -> stub.save(
                        SettingChanges.newBuilder().putAllValues(changes).build()));
    }

    private WebReply setPasscode(WebRequest request) {
        String digits = request.text("digits").strip();
        if (!digits.equals(request.text("again").strip())) {
            throw new Problem("The two passcodes differ, so nothing was saved.");
        }
        services.rig()
                .ask(
                        PasscodeGrpc::newBlockingStub,
                        passcode -> passcode.set(
                                PasscodeDigits.newBuilder().setDigits(digits).build()));
        return WebReply.notice("The passcode is saved.");
    }

    private SettingFields fields() {
        return new SettingFields(services.agent().ask(SettingsGrpc::newBlockingStub, stub -> stub.read(NOTHING)));
    }

    private WebReply report(Function<SettingsGrpc.SettingsBlockingStub, Report> request) {
        return WebReply.notice(services.agent()
                .ask(SettingsGrpc::newBlockingStub, stub -> request.apply(stub.withDeadlineAfter(LONGEST_TEST)))
                .getText());
    }

    private static List<String> zonesWith(String chosen) {
        return Stream.concat(
                        ZoneId.getAvailableZoneIds().stream().filter(zone -> zone.matches(PLACES)),
                        Stream.of(chosen).filter(zone -> !zone.isEmpty()))
                .distinct()
                .sorted()
                .toList();
    }
}
