package io.physiclaw.vision.rpc;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Keeps the few values last used, and releases each as it drops out. */
final class RecentCache<K, V> implements AutoCloseable {
    private final Cache<K, V> values;

    RecentCache(int capacity, Consumer<V> release) {
        values = CacheBuilder.newBuilder()
                .concurrencyLevel(1)
                .maximumSize(capacity)
                .<K, V>removalListener(removal -> release.accept(Objects.requireNonNull(removal.getValue())))
                .build();
    }

    V get(K key, Supplier<V> make) {
        return values.asMap().computeIfAbsent(key, absent -> make.get());
    }

    @Override
    public void close() {
        values.invalidateAll();
    }
}
