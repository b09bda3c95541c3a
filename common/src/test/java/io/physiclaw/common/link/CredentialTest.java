package io.physiclaw.common.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class CredentialTest {
    @TempDir
    Path state;

    @Test
    void endsThatStartTogetherAgreeAndOtherLinksDiffer() {
        Set<String> secrets = IntStream.range(0, 16)
                .parallel()
                .mapToObj(end -> Credential.of(Credential.Link.ARM, state).reveal())
                .collect(Collectors.toSet());

        assertThat(secrets).hasSize(1).noneMatch(Credential.of(Credential.Link.VISION, state)::matches);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void onlyTheOwnerCanReadIt() throws IOException {
        Credential credential = Credential.of(Credential.Link.MCP, state);

        assertThat(Files.getPosixFilePermissions(Credential.file(Credential.Link.MCP, state)))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));
        assertThat(credential.toString()).doesNotContain(credential.reveal());
    }

    @Test
    void anEmptiedFileDoesNotBecomeAnEmptySecret() throws IOException {
        Credential.of(Credential.Link.MCP, state);
        Files.writeString(Credential.file(Credential.Link.MCP, state), "\n");

        assertThatThrownBy(() -> Credential.of(Credential.Link.MCP, state)).hasMessageContaining("too short");
    }

    @Test
    void aTokenOfTheOwnersChoiceMayComeFromNotepad() throws IOException {
        Credential.of(Credential.Link.MCP, state);
        Files.writeString(Credential.file(Credential.Link.MCP, state), "\uFEFFa-token-of-my-own-choice\r\n");

        assertThat(Credential.of(Credential.Link.MCP, state).reveal()).isEqualTo("a-token-of-my-own-choice");
    }
}
