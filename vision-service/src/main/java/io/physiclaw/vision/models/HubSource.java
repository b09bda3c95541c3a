package io.physiclaw.vision.models;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.net.URI;
import java.net.URLConnection;
import java.util.ArrayList;
import java.util.List;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;

/** Downloads from the publisher's hub, or a mirror of it. */
record HubSource(String baseUrl, PrintStream progress) implements ModelSource {
    private static final int CONNECT_TIMEOUT_MS = 8_000;
    private static final int STALL_TIMEOUT_MS = 20_000;
    private static final int PLAIN_LINE_INTERVAL_MS = 3_000;
    private static final int LINE_WIDTH = 80;

    @Override
    public String name() {
        return baseUrl;
    }

    @Override
    public List<byte[]> fetch(List<ModelFile> models) throws IOException {
        List<byte[]> contents = new ArrayList<>();
        for (ModelFile model : models) {
            try {
                URLConnection connection = connect(model);
                try (InputStream body =
                        ProgressBar.wrap(connection.getInputStream(), bar(model, connection.getContentLengthLong()))) {
                    contents.add(body.readNBytes(model.mostBytes()));
                }
            } catch (IOException | IllegalArgumentException e) {
                throw new IOException("%s did not arrive (%s)".formatted(model.fileName(), e), e);
            }
        }
        return contents;
    }

    // Unlike HttpClient, a URLConnection can give up on a body that stalls.
    private URLConnection connect(ModelFile model) throws IOException {
        String url = String.join("/", baseUrl.replaceFirst("/$", ""), model.hubFolder(), model.fileName());
        URLConnection connection = URI.create(url).toURL().openConnection();
        connection.setConnectTimeout(CONNECT_TIMEOUT_MS);
        connection.setReadTimeout(STALL_TIMEOUT_MS);
        return connection;
    }

    @SuppressWarnings("SystemConsoleNull") // Java 17 has no Console.isTerminal.
    private ProgressBarBuilder bar(ModelFile model, long bytes) {
        var bar = new ProgressBarBuilder()
                .setTaskName(model.fileName())
                .setInitialMax(bytes)
                .setUnit(" kB", 1000)
                .setStyle(ProgressBarStyle.ASCII)
                .hideEta();
        return System.console() != null
                ? bar.setUpdateIntervalMillis(200)
                : bar.setUpdateIntervalMillis(PLAIN_LINE_INTERVAL_MS)
                        .setConsumer(new DelegatingProgressBarConsumer(progress::println, LINE_WIDTH));
    }
}
