package io.physiclaw.console;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import io.physiclaw.common.link.Channels;
import io.physiclaw.console.link.ServiceClients;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("io.physiclaw.console");

    @Test
    void theServicesAreMetOnlyThroughTheirContracts() {
        noClasses()
                .should()
                .dependOnClassesThat(resideInAPackage("io.physiclaw..")
                        .and(not(resideInAnyPackage(
                                "io.physiclaw.console..", "io.physiclaw.proto..", "io.physiclaw.common.."))))
                .check(CLASSES);
    }

    @Test
    void theirFilesAreLeftToThem() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAPackage("io.physiclaw.common.storage..")
                .orShould()
                .dependOnClassesThat()
                .haveFullyQualifiedName("java.nio.file.Files")
                .check(CLASSES);
    }

    @Test
    void channelsAreOpenedInOnePlace() {
        noClasses()
                .that()
                .doNotBelongToAnyOf(ServiceClients.class)
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Channels.class)
                .check(CLASSES);
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("io.physiclaw.console.(*)..")
                .should()
                .beFreeOfCycles()
                .check(CLASSES);
    }
}
