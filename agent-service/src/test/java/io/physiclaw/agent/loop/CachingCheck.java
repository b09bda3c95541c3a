package io.physiclaw.agent.loop;

/** The same, over a session in which the history is folded several times. */
class CachingCheck extends CachingTest {
    @Override
    int turns() {
        return 100;
    }
}
