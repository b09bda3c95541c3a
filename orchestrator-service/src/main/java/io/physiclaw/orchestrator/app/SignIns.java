package io.physiclaw.orchestrator.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Maps;
import com.google.common.hash.HashFunction;
import com.google.common.hash.Hashing;
import io.physiclaw.common.Problem;
import io.physiclaw.common.link.Credential;
import io.physiclaw.common.storage.StoredFile;
import io.physiclaw.common.storage.VersionedFile;
import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.Map;

/**
 * The browsers that the owner has let in. Only digests are kept, and the owner's credential keys them, so replacing it
 * signs every browser out.
 */
public final class SignIns {
    public static final Duration INVITATION_LASTS = Duration.ofMinutes(10);
    public static final Duration PASS_LASTS = Duration.ofDays(30);

    /** When each pass ends, by its digest. */
    record Passes(Map<String, Long> endsEpochMs) {}

    private final VersionedFile<Passes> file;
    private final HashFunction digests;
    private final InstantSource clock;
    private final Map<String, Long> invitations = new HashMap<>();

    public SignIns(Path state, Credential owner, InstantSource clock) {
        file = StoredFile.SIGN_INS.in(state, Passes.class);
        digests = Hashing.hmacSha256(owner.reveal().getBytes(UTF_8));
        this.clock = clock;
    }

    /** A code that signs one browser in. */
    public synchronized String invite() {
        return issue(invitations, INVITATION_LASTS);
    }

    /** Exchanges a code for a pass. */
    public synchronized String signIn(String code) {
        Long ends = invitations.remove(digest(code));
        if (ends == null || ends <= clock.millis()) {
            throw new Problem("This link has been used, or is too old. Run `physiclaw console` for a new one.");
        }
        Map<String, Long> passes = passes();
        String pass = issue(passes, PASS_LASTS);
        file.write(new Passes(passes));
        return pass;
    }

    public synchronized boolean admits(String pass) {
        return passes().containsKey(digest(pass));
    }

    public synchronized void signOut(String pass) {
        Map<String, Long> passes = passes();
        if (passes.remove(digest(pass)) != null) {
            file.write(new Passes(passes));
        }
    }

    public synchronized void signOutAll() {
        invitations.clear();
        file.delete();
    }

    private String issue(Map<String, Long> issued, Duration lasts) {
        String secret = Credential.temporary().reveal();
        issued.put(digest(secret), clock.instant().plus(lasts).toEpochMilli());
        return secret;
    }

    private Map<String, Long> passes() {
        try {
            Map<String, Long> saved = file.read().map(Passes::endsEpochMs).orElse(Map.of());
            return new HashMap<>(Maps.filterValues(saved, ends -> ends > clock.millis()));
        } catch (Problem damaged) {
            throw new Problem(damaged.getMessage() + " `physiclaw console --sign-out` starts it afresh.", damaged);
        }
    }

    private String digest(String secret) {
        return digests.hashString(secret, UTF_8).toString();
    }
}
