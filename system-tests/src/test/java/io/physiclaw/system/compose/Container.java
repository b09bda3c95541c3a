package io.physiclaw.system.compose;

import static io.physiclaw.testkit.Installation.ROOT;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Splitter;
import io.physiclaw.common.link.Credential;
import io.physiclaw.common.link.Endpoint;
import io.physiclaw.common.settings.Home;
import io.physiclaw.common.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** One service of a Compose file, held against its image and the build. */
final class Container {
    private final String name;
    private final JsonNode service;
    private final Image image;
    private final Map<String, String> buildArguments;
    private final Map<String, String> environment;

    Container(String name, JsonNode service, Map<String, Image> stages) {
        this.name = name;
        this.service = service;
        String target = service.at("/build/target").asText();
        assertThat(stages).as("the stage of %s", name).containsKey(target);
        image = stages.get(target);
        buildArguments = overlay(stages.get("build").variables("ARG"), service.at("/build/args"));
        environment = overlay(image.variables("ENV"), service.path("environment"));
    }

    void check() throws IOException {
        assertThat(image.last("USER")).as("the user of %s", name).containsExactly("physiclaw");
        checkBuild();
        checkFiles();
        volumes()
                .forEach(volume -> assertThat(image.ownFolders())
                        .as("the folders that the user of %s owns", name)
                        .contains(volume.path("target").asText()));
        Settings settings = Settings.load(environment);
        endpoint().ifPresent(endpoint -> {
            checkPorts(endpoint, settings);
            checkVolumes(endpoint, settings);
        });
    }

    /** The volume that it mounts where it would look for the link's token. */
    Optional<String> volumeOf(Credential.Link link) {
        return volumeAt(Credential.file(link, Path.of(environment.getOrDefault("PHYSICLAW_STATE", "/none")))
                .getParent());
    }

    /** The volume that it mounts where it would keep the providers' keys. */
    Optional<String> volumeOfKeys() {
        return Home.from(environment).keyFile().map(Path::getParent).flatMap(this::volumeAt);
    }

    boolean mounts(String source) {
        return volumes().anyMatch(volume -> volume.path("source").asText().equals(source));
    }

    boolean mayWriteSettings() {
        String folder = Home.from(environment).root().toString();
        return volumes()
                .anyMatch(volume -> volume.path("target").asText().equals(folder)
                        && !volume.path("read_only").asBoolean());
    }

    private void checkBuild() throws IOException {
        var poms = new StringBuilder();
        for (String module : modules()) {
            poms.append(Files.readString(ROOT.resolve(module).resolve("pom.xml")));
        }
        String options = buildArguments.get("MAVEN_OPTIONS");
        if (!options.isEmpty()) {
            assertThat(poms.indexOf(options.replaceFirst("-P(.*)", "<id>$1</id>")))
                    .as("the Maven profile in %s", options)
                    .isNotNegative();
        }
    }

    private void checkFiles() throws IOException {
        for (Image.Copy copy : image.copies()) {
            if (copy.stage().isEmpty()) {
                assertThat(Files.readAllLines(ROOT.resolve(".dockerignore"))).contains("!" + copy.source());
                assertThat(origin(copy)).exists();
            } else if (copy.stage().get().equals("build")) {
                assertThat(origin(copy)).exists();
                assertThat(modules())
                        .as("the modules that are built for %s", name)
                        .contains(ROOT.relativize(origin(copy)).getName(0).toString());
            }
        }
        for (String word : image.last("ENTRYPOINT")) {
            if (word.matches("@?/(opt|usr)/.*")) {
                Path wanted = Path.of(word.replace("@", ""));
                assertThat(image.copies().stream()
                                .filter(copy -> wanted.startsWith(copy.destination()))
                                .map(copy -> origin(copy)
                                        .resolve(Path.of(copy.destination()).relativize(wanted))))
                        .as("%s in the image of %s", wanted, name)
                        .anyMatch(Files::exists);
            }
        }
    }

    private void checkPorts(Endpoint endpoint, Settings settings) {
        assertThat(endpoint.address(settings).getHost())
                .as(endpoint.setting())
                .isEqualTo(name)
                .isEqualTo(service.path("hostname").asText());
        boolean servesMcp = endpoint == Endpoint.ORCHESTRATOR;
        List<Integer> offered = servesMcp
                ? List.of(settings.server().port(), settings.server().bridgePort())
                : List.of(endpoint.address(settings).getPort());
        for (JsonNode port : service.path("ports")) {
            assertThat(port.path("target").asInt())
                    .as("a published port of %s", name)
                    .isIn(offered)
                    .isEqualTo(port.path("published").asInt());
            if (port.path("target").asInt() == settings.server().port()) {
                assertThat(port.path("host_ip").asText())
                        .as("where MCP is published")
                        .isEqualTo("127.0.0.1");
            }
        }
        assertThat(service.at("/healthcheck/test").valueStream().map(JsonNode::asText))
                .as("the health check of %s", name)
                .contains("%s://%s:%d/health".formatted(servesMcp ? "http" : "https", name, offered.get(0)));
    }

    private void checkVolumes(Endpoint endpoint, Settings settings) {
        var kept =
                new ArrayList<>(List.of(settings.home().root(), settings.home().state()));
        if (endpoint == Endpoint.VISION) {
            kept.add(settings.vision().modelsDir());
        }
        kept.forEach(folder ->
                assertThat(volumeAt(folder)).as("a volume at %s", folder).isPresent());
    }

    private Optional<Endpoint> endpoint() {
        return Stream.of(Endpoint.values())
                .filter(endpoint -> endpoint.toString().equals(name))
                .findFirst();
    }

    private List<String> modules() {
        return Splitter.on(',').splitToList(buildArguments.get("MODULES"));
    }

    Optional<String> volumeAt(Path folder) {
        return volumes()
                .filter(volume -> volume.path("target").asText().equals(folder.toString()))
                .map(volume -> volume.path("source").asText())
                .findFirst();
    }

    private Stream<JsonNode> volumes() {
        return service.path("volumes")
                .valueStream()
                .filter(volume -> volume.path("type").asText().equals("volume"));
    }

    /** The build stage holds the checkout at /src. */
    private static Path origin(Image.Copy copy) {
        return ROOT.resolve(copy.source().replaceFirst("^/src/", ""));
    }

    private static Map<String, String> overlay(Map<String, String> fromImage, JsonNode fromCompose) {
        var all = new HashMap<>(fromImage);
        fromCompose.forEachEntry((key, value) -> all.put(key, value.asText()));
        return all;
    }
}
