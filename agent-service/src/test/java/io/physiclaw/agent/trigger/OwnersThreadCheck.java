package io.physiclaw.agent.trigger;

import org.junit.jupiter.api.Tag;

@Tag("slow")
class OwnersThreadCheck extends OwnersThreadTest {
    @Override
    int seededMessages() {
        return 200;
    }
}
