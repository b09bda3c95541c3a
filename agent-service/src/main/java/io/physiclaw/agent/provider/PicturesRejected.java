package io.physiclaw.agent.provider;

/** The provider rejected a request that may succeed without its pictures. */
final class PicturesRejected extends RuntimeException {
    PicturesRejected(String sentence) {
        super(sentence);
    }
}
