package io.physiclaw.arm.app;

import io.physiclaw.common.link.Credential;
import io.physiclaw.common.link.CredentialCheck;
import io.quarkus.grpc.GlobalInterceptor;
import jakarta.inject.Singleton;

/** Admits only callers that hold the arm link's credential. */
@GlobalInterceptor
@Singleton
final class Guard extends CredentialCheck {
    Guard(Credential credential) {
        super(credential);
    }
}
