package io.physiclaw.agent.provider;

/** The provider rejected a request that may succeed without its pictures. */
final class PicturesRejected extends RuntimeException {
    private static final long serialVersionUID = 1L;

    PicturesRejected(String sentence) {
        super(sentence);
    }
}
