package io.physiclaw.arm.app;

import io.physiclaw.common.app.ServiceLauncher;
import io.physiclaw.common.link.Endpoint;
import io.quarkus.runtime.annotations.QuarkusMain;

@QuarkusMain
public final class ArmMain {
    private ArmMain() {}

    public static void main(String... arguments) {
        ServiceLauncher.serve(Endpoint.ARM);
    }
}
