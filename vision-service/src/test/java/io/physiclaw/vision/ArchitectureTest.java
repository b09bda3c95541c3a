package io.physiclaw.vision;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses SERVICE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("io.physiclaw.vision");

    @Test
    void quarkusStaysAtTheEdge() {
        noClasses()
                .that()
                .resideOutsideOfPackage("..vision.app..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("io.quarkus..", "jakarta..")
                .check(SERVICE);
    }

    @Test
    void workOnPixelsKnowsNothingOfTheContract() {
        noClasses()
                .that()
                .resideOutsideOfPackages("..vision.app..", "..vision.rpc..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("io.physiclaw.proto..", "io.grpc..")
                .check(SERVICE);
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("io.physiclaw.vision.(*)..").should().beFreeOfCycles().check(SERVICE);
    }
}
