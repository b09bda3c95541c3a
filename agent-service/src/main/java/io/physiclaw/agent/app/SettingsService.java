package io.physiclaw.agent.app;

import com.google.protobuf.Empty;
import io.grpc.stub.StreamObserver;
import io.physiclaw.agent.trial.ModelTrial;
import io.physiclaw.agent.trial.ModelVetting;
import io.physiclaw.common.link.Webhook;
import io.physiclaw.common.model.ModelCatalog;
import io.physiclaw.common.settings.Account;
import io.physiclaw.common.settings.Home;
import io.physiclaw.common.settings.LiveSettings;
import io.physiclaw.common.settings.Provider;
import io.physiclaw.common.settings.SettingsEditor;
import io.physiclaw.common.settings.StoredKeys;
import io.physiclaw.proto.settings.ModelIds;
import io.physiclaw.proto.settings.ProviderId;
import io.physiclaw.proto.settings.Report;
import io.physiclaw.proto.settings.Setting;
import io.physiclaw.proto.settings.SettingChanges;
import io.physiclaw.proto.settings.SettingsGrpc;
import io.physiclaw.proto.settings.SettingsView;
import io.quarkus.grpc.GrpcService;
import java.time.ZoneId;
import java.util.Map;
import java.util.Optional;

/** Lets the console read, change and test the settings over gRPC. */
@GrpcService
public final class SettingsService extends SettingsGrpc.SettingsImplBase {
    private final LiveSettings settings;
    private final SettingsEditor editor;
    private final Webhook webhook;

    SettingsService(LiveSettings settings) {
        this.settings = settings;
        editor = new SettingsEditor(settings);
        webhook = Webhook.of(settings);
    }

    @Override
    public void read(Empty request, StreamObserver<SettingsView> caller) {
        Calls.answer(caller, () -> {
            Home home = settings.get().home();
            Optional<String> fault = settings.fault();
            SettingsView.Builder view = SettingsView.newBuilder()
                    .setConfigFile(home.configFile().toString())
                    .setFault(fault.orElse(""))
                    .setKeysTrouble(
                            fault.isPresent()
                                    ? ""
                                    : new StoredKeys(home).trouble().orElse(""))
                    .addAllAwaitingRestart(settings.awaitingRestart())
                    .setMachineTimeZone(ZoneId.systemDefault().getId());
            editor.show().forEach(shown -> view.putSettings(shown.setting().key(), message(shown)));
            return view.build();
        });
    }

    @Override
    public void save(SettingChanges request, StreamObserver<Report> caller) {
        Calls.answer(caller, () -> {
            Map<String, String> changes = request.getValuesMap();
            Optional<String> doubt = ModelVetting.of(editor.preview(changes).models(), changes.keySet());
            editor.save(changes);
            return report(
                    doubt.map("Saved, but not checked. %s"::formatted).orElse("Saved, and in force from now on."));
        });
    }

    @Override
    public void listModels(ProviderId provider, StreamObserver<ModelIds> caller) {
        Calls.answer(caller, () -> {
            Account account = settings.get().models().account(Provider.named(provider.getId()));
            return ModelIds.newBuilder()
                    .addAllIds(new ModelCatalog(account).models())
                    .build();
        });
    }

    @Override
    public void testModel(Empty request, StreamObserver<Report> caller) {
        Calls.answer(caller, () -> report(ModelTrial.run(settings.requireValid().models())));
    }

    @Override
    public void testNotification(Empty request, StreamObserver<Report> caller) {
        Calls.answer(caller, () -> {
            webhook.test("PhysiClaw: Test", "Notifications reach you.");
            return report("A test notification was sent. Look for it on your own phone.");
        });
    }

    private static Setting message(SettingsEditor.Shown shown) {
        return Setting.newBuilder()
                .setValue(shown.value())
                .setSecret(shown.setting().isSecret())
                .setSet(shown.isSet())
                .setOverriddenBy(shown.overriddenBy().orElse(""))
                .build();
    }

    private static Report report(String text) {
        return Report.newBuilder().setText(text).build();
    }
}
