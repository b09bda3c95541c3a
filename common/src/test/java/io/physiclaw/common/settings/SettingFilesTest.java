package io.physiclaw.common.settings;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.TextNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class SettingFilesTest {
    @TempDir
    Path folder;

    static Stream<Arguments> files() {
        return Stream.of(
                Arguments.of("", "[agent]\nmodel = \"a/b\"\n"),
                Arguments.of("[arm]\nport = 'x'", "[arm]\nport = 'x'\n\n[agent]\nmodel = \"a/b\"\n"),
                Arguments.of(
                        "[agent]\n# model = \"old\"\n  model=''  # mine\n[conductor]\nmicro_model = \"\"\n",
                        "[agent]\n# model = \"old\"\n  model=\"a/b\"  # mine\n[conductor]\nmicro_model = \"\"\n"),
                Arguments.of(
                        "\uFEFF[ agent ] # 模型\r\nplugins = ''\r\n",
                        "\uFEFF[ agent ] # 模型\r\nmodel = \"a/b\"\r\nplugins = ''\r\n"),
                Arguments.of("[agent]\u00A0\nmodel\u00A0=\u00A0''\n", "[agent]\u00A0\nmodel\u00A0=\u00A0\"a/b\"\n"),
                Arguments.of("agent = { model = \"c/d\" }\n", "agent = { model = \"a/b\" }\n"),
                Arguments.of("agent = { plugins = '' }\n", "agent = { model = \"a/b\", plugins = '' }\n"),
                Arguments.of("agent = {}\n", "agent = { model = \"a/b\" }\n"),
                Arguments.of("[agent]\nmodel = '''\nc/d'''\n", "[agent]\nmodel = \"a/b\"\n"),
                Arguments.of("agent.plugins = ''\n", "agent.model = \"a/b\"\nagent.plugins = ''\n"));
    }

    @ParameterizedTest
    @MethodSource("files")
    void onlyTheValueChanges(String before, String after) throws IOException {
        Path real = Files.writeString(folder.resolve("dotfile.toml"), before);

        Files.createSymbolicLink(folder.resolve("config.toml"), real);
        SettingFiles files = SettingFiles.read(new Home(folder, folder));

        files.with("agent.model", TextNode.valueOf("a/b")).replace(files);

        assertThat(Files.readString(real)).isEqualTo(after);
    }
}
