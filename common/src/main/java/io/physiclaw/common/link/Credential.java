package io.physiclaw.common.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.physiclaw.common.Problem;
import io.physiclaw.common.TextCleaner;
import io.physiclaw.common.storage.AtomicFiles;
import io.physiclaw.common.storage.FileCheck;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The secret of one link. Whichever end starts first generates it. */
public final class Credential {
    private static final int RANDOM_BYTES = 18;
    private static final String BEARER = "Bearer ";
    private static final SecureRandom RANDOM = new SecureRandom();

    public enum Link {
        ARM,
        VISION,
        OWNER,
        /** From the agent to the orchestrator. */
        TOOLS,
        /** From the owner to the agent. */
        AGENT,
        MCP,
        /** From home automation to the HTTP port. */
        TASKS,
        BRIDGE
    }

    private final String secret;
    private final Optional<Path> pinFile;

    private Credential(String secret, Optional<Path> pinFile) {
        this.secret = secret;
        this.pinFile = pinFile;
    }

    static Credential given(String secret) {
        return new Credential(secret, Optional.empty());
    }

    /** For a link that ends before this process does. */
    public static Credential temporary() {
        byte[] random = new byte[RANDOM_BYTES];
        RANDOM.nextBytes(random);
        return given(Base64.getUrlEncoder().encodeToString(random));
    }

    /** A gRPC link has a folder, so that its two ends can share that and nothing else. */
    public static Path file(Link link, Path state) {
        String name = link.name().toLowerCase(Locale.ROOT);
        return switch (link) {
            case ARM, VISION, OWNER, TOOLS, AGENT ->
                state.resolve("links").resolve(name).resolve("token");
            default -> state.resolve("credentials").resolve(name);
        };
    }

    public static Credential of(Link link, Path state) {
        Path file = file(link, state);
        try {
            AtomicFiles.writeIfAbsent(file, () -> temporary().secret.getBytes(UTF_8));
            String secret = TextCleaner.value(Files.readString(file));
            if (secret.length() < FileCheck.SHORTEST_TOKEN) {
                throw new Problem(
                        "The credential in %s is too short. Delete the file to get a new one.".formatted(file));
            }
            return new Credential(secret, Optional.of(file.resolveSibling("pin")));
        } catch (IOException e) {
            throw new Problem("Cannot use the credential in %s (%s).".formatted(file, e), e);
        }
    }

    /** Tells the link's other end which certificate to expect. */
    public void publishPin(TlsIdentity identity) {
        AtomicFiles.write(pinFile.orElseThrow(), identity.pin().getBytes(UTF_8));
    }

    /** Empty, which no certificate matches, until the serving end has published one. */
    String pin() {
        try {
            return pinFile.isPresent() ? Files.readString(pinFile.get()).strip() : "";
        } catch (IOException unpublished) {
            return "";
        }
    }

    public String reveal() {
        return secret;
    }

    public boolean matches(@Nullable String offered) {
        return offered != null && MessageDigest.isEqual(secret.getBytes(UTF_8), offered.getBytes(UTF_8));
    }

    public String authorizationHeader() {
        return BEARER + secret;
    }

    public boolean authorizes(@Nullable String header) {
        return header != null
                && header.regionMatches(true, 0, BEARER, 0, BEARER.length())
                && matches(header.substring(BEARER.length()).strip());
    }

    @Override
    public String toString() {
        return "[secret]";
    }
}
