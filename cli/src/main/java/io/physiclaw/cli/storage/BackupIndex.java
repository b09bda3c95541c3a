package io.physiclaw.cli.storage;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.util.List;

/** The last entry of a backup, which lists all the others. */
record BackupIndex(int version, String release, String made, List<Item> files) {
    static final String NAME = "backup.json";
    static final int VERSION = 1;
    static final ObjectMapper JSON = JsonMapper.builder()
            .enable(SerializationFeature.INDENT_OUTPUT)
            .enable(
                    DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES,
                    DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
            .build();

    BackupIndex {
        files = List.copyOf(files);
    }

    /** @param permissions as in {@code rw-------} */
    record Item(String name, long bytes, String sha256, String permissions, long modifiedEpochMs) {}
}
