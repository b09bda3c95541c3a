package io.physiclaw.common.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import io.physiclaw.common.Problem;
import io.physiclaw.common.storage.AtomicFiles;
import io.physiclaw.common.storage.FileCheck;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateEncodingException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import org.apache.commons.io.FileUtils;

/**
 * The key and self-signed certificate with which a service speaks TLS.
 *
 * @param pin the certificate's SHA-256, by which callers know it
 */
public record TlsIdentity(Path keyStore, String pin) {
    public static final String PROTOCOL = "TLSv1.3";
    public static final String STORE_TYPE = "PKCS12";

    public static final String STORE_PASSWORD = FileCheck.KEY_STORE_PASSWORD;

    private static final String ALIAS = "service";

    /** Generated at first use. */
    static TlsIdentity in(Path keyStore) {
        try {
            AtomicFiles.writeIfAbsent(keyStore, TlsIdentity::generate);
            Certificate certificate = KeyStore.getInstance(keyStore.toFile(), STORE_PASSWORD.toCharArray())
                    .getCertificate(ALIAS);
            if (certificate == null) {
                throw new IOException("it holds no certificate");
            }
            return new TlsIdentity(keyStore, pinOf(certificate));
        } catch (IOException | GeneralSecurityException e) {
            throw new Problem(
                    "Cannot use the TLS key in %s (%s). Delete the file to get a new one.".formatted(keyStore, e), e);
        }
    }

    static String pinOf(Certificate certificate) throws CertificateEncodingException {
        return Base64.getUrlEncoder()
                .withoutPadding()
                .encodeToString(
                        Hashing.sha256().hashBytes(certificate.getEncoded()).asBytes());
    }

    /** Java has no API that signs a certificate, but every JRE has this tool. */
    private static byte[] generate() throws IOException {
        Path folder = Files.createTempDirectory("physiclaw-key-");
        try {
            Path draft = folder.resolve("key.p12");
            var command = new ArrayList<>(List.of(
                    Path.of(System.getProperty("java.home"), "bin", "keytool").toString()));
            command.addAll(List.of("-genkeypair", "-keyalg", "EC", "-groupname", "secp256r1", "-alias", ALIAS));
            command.addAll(List.of("-dname", "CN=PhysiClaw", "-validity", "36500"));
            command.addAll(
                    List.of("-keystore", draft.toString(), "-storetype", STORE_TYPE, "-storepass", STORE_PASSWORD));
            Process keytool =
                    new ProcessBuilder(command).redirectErrorStream(true).start();
            keytool.getOutputStream().close();
            String output = new String(keytool.getInputStream().readAllBytes(), UTF_8);
            if (keytool.onExit().join().exitValue() != 0) {
                throw new Problem("Java's keytool could not make a TLS key: " + output.strip());
            }
            return Files.readAllBytes(draft);
        } finally {
            FileUtils.deleteQuietly(folder.toFile());
        }
    }
}
