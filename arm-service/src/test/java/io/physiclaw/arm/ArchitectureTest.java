package io.physiclaw.arm;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("io.physiclaw.arm");

    @Test
    void quarkusStaysAtTheEdge() {
        noClasses()
                .that()
                .resideOutsideOfPackage("..arm.app")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("io.quarkus..", "jakarta..")
                .check(CLASSES);
    }

    @Test
    void eachLayerKnowsOnlyThoseBelow() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("app")
                .definedBy("..arm.app")
                .layer("camera")
                .definedBy("..arm.camera")
                .layer("connection")
                .definedBy("..arm.connection")
                .layer("stroke")
                .definedBy("..arm.stroke")
                .layer("grbl")
                .definedBy("..arm.grbl")
                .layer("wire")
                .definedBy("..arm.wire")
                .whereLayer("app")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("camera")
                .mayOnlyBeAccessedByLayers("app")
                .whereLayer("connection")
                .mayOnlyBeAccessedByLayers("app")
                .whereLayer("stroke")
                .mayOnlyBeAccessedByLayers("app", "connection")
                .whereLayer("grbl")
                .mayOnlyBeAccessedByLayers("app", "connection", "stroke")
                .check(CLASSES);
    }
}
