package io.physiclaw.agent.macro;

import io.physiclaw.agent.folder.HandwrittenFile;
import java.nio.file.Path;

class MacroPropertiesTest extends HandwrittenFile {
    private static final String VALID = """
            name: bus
            description: Look up the next bus
            enabled: true
            inputs:
              stop: {description: Stop name, default: Harbour}
            steps:
              - name: open
                tool: tap
                with: {bbox: [0.1, 0.2, 0.3, 0.4]}
                guard: {require: Transit, forbid: {or: [Offline, Update]}, hint: Go home}
              - name: search
                tool: type_text
                with: {text: "{stop}"}
                skip_when: {text: "{stop}", within: [0, 0, 1, 0.2]}
              - name: settle
                tool: wait
                with: {seconds: 2}
                expect: Departures
            """;

    MacroPropertiesTest() {
        super("bus/MACRO.yml", VALID, "Departures");
    }

    @Override
    protected Object read(Path home, Path file) {
        return MacroFile.in(file.getParent());
    }
}
