package io.physiclaw.vision.models;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.hash.Hashing;
import com.sun.net.httpserver.HttpServer;
import io.physiclaw.common.Problem;
import io.physiclaw.common.storage.Pip;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class ModelStoreTest {
    private static final byte[] WEIGHTS = "weights ".repeat(1000).getBytes(UTF_8);
    private static final ModelFile MODEL = new ModelFile(
            "v1/det",
            "model.onnx",
            WEIGHTS.length,
            Hashing.sha256().hashBytes(WEIGHTS).toString());

    private final List<String> news = new CopyOnWriteArrayList<>();
    private final ByteArrayOutputStream progress = new ByteArrayOutputStream();
    private final AtomicInteger downloads = new AtomicInteger();
    private volatile byte[] served = WEIGHTS;
    private HttpServer server;
    private ModelStore store;

    @TempDir
    private Path folder;

    @BeforeEach
    void startHub() throws IOException {
        store = new ModelStore(folder.resolve("models"));
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/onnx/v1/det/model.onnx", exchange -> {
            downloads.incrementAndGet();
            exchange.sendResponseHeaders(200, served.length);
            exchange.getResponseBody().write(served);
            exchange.close();
        });
        server.start();
    }

    @AfterEach
    void stopHub() {
        server.stop(0);
    }

    @Test
    void downloadsOnceWithProgressAndThenSaysNothing() {
        ensure(hub("/onnx/"));
        assertThat(store.read(MODEL)).isEqualTo(WEIGHTS);
        assertThat(progress.toString(UTF_8)).contains("model.onnx 100%");

        news.clear();
        ensure(hub("/onnx"));
        assertThat(downloads).hasValue(1);
        assertThat(news).isEmpty();
    }

    @Test
    void fetchesACorruptModelAgain() throws IOException {
        ensure(hub("/onnx"));
        Files.write(store.folder().resolve("model.onnx"), new byte[WEIGHTS.length]);
        assertThatThrownBy(() -> store.read(MODEL)).hasMessageContaining("corrupt");

        ensure(hub("/onnx"));

        assertThat(store.read(MODEL)).isEqualTo(WEIGHTS);
    }

    @Test
    void keepsNothingWithTheWrongChecksumAndNamesEveryFailure() {
        served = "<html>Please log in</html>".getBytes(UTF_8);

        assertThatThrownBy(() -> ensure(
                        hub("/onnx"),
                        hub("/moved"),
                        new WheelSource(
                                new Pip(List.of(List.of(folder.resolve("no-pip").toString()))))))
                .isInstanceOf(Problem.class)
                .hasMessageContainingAll("wrong checksum", "did not arrive", "pip is not installed", "--from DIR");
        assertThat(store.folder()).doesNotExist();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void fallsBackOnTheWheelWithTheFirstPipThatWorks() throws IOException {
        Path wheel = folder.resolve("rapidocr-3.10.0-py3-none-any.whl");
        try (var zip = new ZipOutputStream(Files.newOutputStream(wheel))) {
            zip.putNextEntry(new ZipEntry("rapidocr/models/model.onnx"));
            zip.write(WEIGHTS);
        }
        List<String> pip = List.of(
                "sh",
                "-c",
                "case \"$*\" in 'download --no-deps --only-binary=:all: '*) cp \"$0\" .;; esac",
                wheel.toString());

        ensure(hub("/moved"), new WheelSource(new Pip(List.of(List.of("false"), pip))));

        assertThat(store.read(MODEL)).isEqualTo(WEIGHTS);
    }

    @Test
    void findsAModelInAFolderWhateverItIsCalled() throws IOException {
        Path downloaded = Files.createDirectories(folder.resolve("downloads/det"));
        Files.write(downloaded.resolve("model.onnx"), new byte[WEIGHTS.length]);
        var source = new FolderSource(downloaded.getParent());
        assertThatThrownBy(() -> ensure(source)).hasMessageContaining(MODEL.sha256());

        Files.write(downloaded.resolve("inference (1).onnx"), WEIGHTS);
        ensure(source);

        assertThat(store.read(MODEL)).isEqualTo(WEIGHTS);
    }

    @Test
    void severalMayFetchAtOnce() throws IOException {
        Stream.generate(() -> CompletableFuture.runAsync(() -> ensure(hub("/onnx")), task -> new Thread(task).start()))
                .limit(4)
                .toList()
                .forEach(CompletableFuture::join);

        assertThat(store.read(MODEL)).isEqualTo(WEIGHTS);
        assertThat(store.folder().toFile().list()).containsExactly("model.onnx");
    }

    private ModelSource hub(String path) {
        return new HubSource(
                "http://127.0.0.1:" + server.getAddress().getPort() + path, new PrintStream(progress, true, UTF_8));
    }

    private void ensure(ModelSource... sources) {
        store.ensure(List.of(MODEL), List.of(sources), news::add);
    }
}
