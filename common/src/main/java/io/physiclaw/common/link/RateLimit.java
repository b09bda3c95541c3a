package io.physiclaw.common.link;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import io.github.bucket4j.Bucket;
import java.time.Duration;

/** Limits each sender's rate of requests. Those without the credential have a smaller, separate allowance. */
public final class RateLimit {
    public static final String REFUSAL = "Too many requests. Nothing was done; try again in a second.";
    public static final int HTTP_STATUS = 429;

    private static final int REMEMBERED_SENDERS = 1024;
    private static final int UNAUTHENTICATED_EACH_SECOND = 20;
    private static final int UNAUTHENTICATED_AT_ONCE = 100;

    private final LoadingCache<String, Bucket> authenticated;
    private final LoadingCache<String, Bucket> unauthenticated =
            allowances(UNAUTHENTICATED_EACH_SECOND, UNAUTHENTICATED_AT_ONCE);

    private RateLimit(int eachSecond, int atOnce) {
        authenticated = allowances(eachSecond, atOnce);
    }

    public static RateLimit forHttp() {
        return new RateLimit(200, 500);
    }

    /** Higher, since what HTTP admits goes on as gRPC calls. */
    public static RateLimit forGrpc() {
        return new RateLimit(1000, 2000);
    }

    /** @param isKnown whether the sender has shown the credential, where one is needed */
    public boolean admits(String sender, boolean isKnown) {
        return (isKnown ? authenticated : unauthenticated).getUnchecked(sender).tryConsume(1);
    }

    private static LoadingCache<String, Bucket> allowances(int eachSecond, int atOnce) {
        return CacheBuilder.newBuilder()
                .maximumSize(REMEMBERED_SENDERS)
                .build(CacheLoader.from(() -> Bucket.builder()
                        // The wall clock can be set back.
                        .withNanosecondPrecision()
                        .addLimit(limit -> limit.capacity(atOnce).refillGreedy(eachSecond, Duration.ofSeconds(1)))
                        .build()));
    }
}
