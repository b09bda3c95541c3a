package io.physiclaw.vision.models;

import io.physiclaw.common.storage.Pip;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Takes the models out of the publisher's Python wheel, for machines that reach only a package index. */
record WheelSource(Pip pip) implements ModelSource {
    private static final String REQUIREMENT = "rapidocr==3.10.0";
    private static final String WHEEL = "rapidocr-3.10.0-py3-none-any.whl";
    private static final String MODELS_IN_WHEEL = "rapidocr/models/";

    WheelSource() {
        this(new Pip());
    }

    @Override
    public String name() {
        return "the wheel " + REQUIREMENT + ", with pip";
    }

    @Override
    public List<byte[]> fetch(List<ModelFile> models) throws IOException {
        return pip.withWheel(REQUIREMENT, WHEEL, wheel -> unpack(wheel, models));
    }

    private static List<byte[]> unpack(Path wheel, List<ModelFile> models) throws IOException {
        try (var zip = new ZipFile(wheel.toFile())) {
            List<byte[]> contents = new ArrayList<>();
            for (ModelFile model : models) {
                ZipEntry entry = zip.getEntry(MODELS_IN_WHEEL + model.fileName());
                if (entry == null) {
                    throw new IOException("it does not hold " + model.fileName());
                }
                contents.add(zip.getInputStream(entry).readNBytes(model.mostBytes()));
            }
            return contents;
        }
    }
}
