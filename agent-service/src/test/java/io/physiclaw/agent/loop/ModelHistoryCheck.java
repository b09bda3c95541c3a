package io.physiclaw.agent.loop;

/** The same, over a session of the greatest length that the default allows. */
class ModelHistoryCheck extends ModelHistoryTest {
    @Override
    int turns() {
        return 300;
    }
}
