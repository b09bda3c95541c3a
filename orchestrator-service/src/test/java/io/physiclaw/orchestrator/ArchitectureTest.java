package io.physiclaw.orchestrator;

import static com.tngtech.archunit.core.domain.JavaAccess.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.type;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.name;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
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

    /** The three classes that are named publish events and approvals, which have no other use than to be sent. */
    @Test
    void logicMeetsNoContractButVisionsAnswers() {
        noClasses()
                .that()
                .resideOutsideOfPackages("..app..", "..rig..", "..setup..")
                .and()
                .haveNameNotMatching(".*\\.(PhoneEvents|Approvals|TaskCheckout)")
                .should()
                .dependOnClassesThat(resideInAPackage("io.physiclaw.proto..")
                        .and(resideOutsideOfPackage("io.physiclaw.proto.vision..")))
                .check(CLASSES);
    }

    /** Logic may make a box, or a filtered copy of a view or a look. */
    @Test
    void onlyItsClientBuildsVisionsQuestions() {
        noClasses()
                .that()
                .resideOutsideOfPackages("..rig..", "..app..")
                .should()
                .callMethodWhere(target(name("newBuilder"))
                        .and(target(owner(nameMatching("io.physiclaw.proto.vision.(?!(Box|View|Look)$).*")))))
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
                .haveNameNotMatching(".*\\.(StrokeRunner|TestDrive)")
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
