package io.physiclaw.orchestrator;

import static com.tngtech.archunit.core.domain.JavaAccess.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.type;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.name;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import io.physiclaw.orchestrator.phone.Gesture;
import io.physiclaw.orchestrator.rig.ArmClient;
import io.physiclaw.orchestrator.touch.Arrival;
import io.physiclaw.orchestrator.touch.Stylus;
import io.physiclaw.orchestrator.touch.TouchPipeline;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("io.physiclaw.orchestrator");

    @Test
    void quarkusStaysAtTheEdge() {
        noClasses()
                .that()
                .resideOutsideOfPackage("..app..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("io.quarkus..", "io.vertx..", "jakarta.inject..", "jakarta.enterprise..")
                .check(CLASSES);
    }

    @Test
    void toolsKnowNothingOfMcp() {
        noClasses()
                .that()
                .resideOutsideOfPackage("..mcp..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("io.modelcontextprotocol..")
                .check(CLASSES);
    }

    @Test
    void otherServicesAreMetOnlyThroughTheirContracts() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "io.physiclaw.arm..", "io.physiclaw.vision..", "io.physiclaw.simulator..", "org.opencv..")
                .check(CLASSES);
    }

    @Test
    void theConsoleIsOnlyMounted() {
        noClasses()
                .that()
                .doNotHaveSimpleName("ConsoleMount")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("io.physiclaw.console..")
                .check(CLASSES);
    }

    @Test
    void onlyThePipelineMakesAToolsContacts() {
        noClasses()
                .that()
                .doNotBelongToAnyOf(TouchPipeline.class)
                .should()
                .callMethod(Stylus.class, "strike", Gesture.class, Arrival.class)
                .check(CLASSES);
        noClasses()
                .that()
                .resideOutsideOfPackages("..calibration..", "..rig..")
                .and()
                .doNotHaveSimpleName("StrokeRunner")
                .should()
                .callMethodWhere(target(owner(type(ArmClient.class))).and(target(name("stroke"))))
                .check(CLASSES);
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("io.physiclaw.orchestrator.(**)")
                .should()
                .beFreeOfCycles()
                .check(CLASSES);
    }
}
