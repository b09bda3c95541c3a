package io.physiclaw.common.link;

import com.google.common.base.Throwables;
import com.google.common.net.HostAndPort;
import io.grpc.netty.GrpcSslContexts;
import io.netty.handler.ssl.SslContext;
import io.physiclaw.common.Problem;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.util.Optional;
import java.util.function.Supplier;
import javax.net.ssl.SSLException;
import javax.net.ssl.X509TrustManager;

/** Trusts one certificate. Names, issuers and dates do not count, so a new address or a wrong clock breaks nothing. */
public final class PinnedTrust implements X509TrustManager {
    private final HostAndPort address;
    private final Supplier<String> pin;

    PinnedTrust(HostAndPort address, Supplier<String> pin) {
        this.address = address;
        this.pin = pin;
    }

    /** In words, if a call failed because the other end was not trusted. */
    public static Optional<String> refusalIn(Throwable failure) {
        return Throwables.getCausalChain(failure).stream()
                .filter(UntrustedCertificate.class::isInstance)
                .findFirst()
                .map(Throwable::getMessage);
    }

    SslContext sslContext() {
        try {
            return GrpcSslContexts.forClient()
                    .protocols(TlsIdentity.PROTOCOL)
                    .trustManager(this)
                    .build();
        } catch (SSLException e) {
            throw new Problem("This Java cannot speak %s (%s).".formatted(TlsIdentity.PROTOCOL, e.getMessage()), e);
        }
    }

    @Override
    public void checkServerTrusted(X509Certificate[] chain, String authType) throws CertificateException {
        if (!TlsIdentity.pinOf(chain[0]).equals(pin.get())) {
            throw new UntrustedCertificate(
                    ("What answers at %s is not the service that was joined, so nothing was sent to it. "
                                    + "If that was set up anew, run `physiclaw join` with its new ticket.")
                            .formatted(address));
        }
    }

    @Override
    public void checkClientTrusted(X509Certificate[] chain, String authType) throws CertificateException {
        throw new CertificateException("Callers are known by their tokens.");
    }

    @Override
    public X509Certificate[] getAcceptedIssuers() {
        return new X509Certificate[0];
    }

    private static final class UntrustedCertificate extends CertificateException {
        UntrustedCertificate(String explanation) {
            super(explanation);
        }
    }
}
