package io.physiclaw.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class RigOptionsTest {
    @ParameterizedTest
    @CsvSource({"boom, ios-3", "gantry, ios-3-gantry"})
    void eachMachineHasAStateFolderOfItsOwn(String machine, String folder) {
        RigOptions options = CommandLine.populateCommand(new RigOptions(), "--machine", machine, "--seed", "3");

        assertThat(options.stateFolder()).isEqualTo(folder);
    }
}
