package io.physiclaw.orchestrator.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.physiclaw.common.link.Credential;
import java.nio.file.Path;
import java.time.Instant;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SignInsTest {
    private final Credential owner = Credential.temporary();
    private Instant now = Instant.parse("2027-03-01T05:00:00Z");
    private SignIns signIns;

    @TempDir
    Path state;

    @BeforeEach
    void start() {
        signIns = new SignIns(state, owner, () -> now);
    }

    @Test
    void aCodeWorksOnceAndIsNoPassItself() {
        String code = signIns.invite();
        assertThat(signIns.admits(code)).isFalse();

        assertThat(signIns.admits(signIns.signIn(code))).isTrue();
        assertThatThrownBy(() -> signIns.signIn(code)).hasMessageContaining("has been used");
    }

    @Test
    void codesAndPassesRunOut() {
        String pass = signIns.signIn(signIns.invite());
        String code = signIns.invite();

        now = now.plus(SignIns.INVITATION_LASTS);
        assertThatThrownBy(() -> signIns.signIn(code)).hasMessageContaining("too old");
        assertThat(signIns.admits(pass)).isTrue();

        now = now.plus(SignIns.PASS_LASTS);
        assertThat(signIns.admits(pass)).isFalse();
    }

    @Test
    void aPassOutlastsARestartButNotTheOwnersCredential() {
        String pass = signIns.signIn(signIns.invite());

        assertThat(state.resolve("sign-ins.json")).content().doesNotContain(pass);
        assertThat(new SignIns(state, owner, () -> now).admits(pass)).isTrue();
        assertThat(new SignIns(state, Credential.temporary(), () -> now).admits(pass))
                .isFalse();
    }

    @Test
    void signsOutOneBrowserOrAll() {
        String laptop = signIns.signIn(signIns.invite());
        String tablet = signIns.signIn(signIns.invite());
        String unused = signIns.invite();

        signIns.signOut(laptop);
        assertThat(signIns.admits(laptop)).isFalse();
        assertThat(signIns.admits(tablet)).isTrue();

        signIns.signOutAll();
        assertThat(signIns.admits(tablet)).isFalse();
        assertThatThrownBy(() -> signIns.signIn(unused)).hasMessageContaining("has been used");
    }
}
