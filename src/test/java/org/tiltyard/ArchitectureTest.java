package org.tiltyard;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.fasterxml.jackson.databind.JsonNode;
import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaMethodCall;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.junit.AnalyzeClasses;
import com.tngtech.archunit.junit.ArchTest;
import com.tngtech.archunit.lang.ArchCondition;
import com.tngtech.archunit.lang.ArchRule;
import java.util.Set;
import org.tiltyard.combat.stats.Vitals;
import org.tiltyard.schema.shape.Shape;

@AnalyzeClasses(packages = "org.tiltyard", importOptions = ImportOption.DoNotIncludeTests.class)
final class ArchitectureTest {
    private static final String[] SIMULATION = {
        "org.tiltyard.sim..", "org.tiltyard.combat..", "org.tiltyard.styles..", "org.tiltyard.schema.formula.."
    };

    /** The methods of {@link Math} whose last digit may differ between machines. */
    private static final Set<String> INEXACT = Set.of(
            "sin", "cos", "tan", "asin", "acos", "atan", "atan2", "sinh", "cosh", "tanh", "exp", "expm1", "log",
            "log10", "log1p", "pow", "cbrt", "hypot", "random");

    @ArchTest
    static final ArchRule IMPORTS_POINT_DOWN = layeredArchitecture()
            .consideringOnlyDependenciesInLayers()
            .layer("ui")
            .definedBy("org.tiltyard.ui..")
            .layer("cli")
            .definedBy("org.tiltyard.cli..")
            .layer("lab")
            .definedBy("org.tiltyard.lab..")
            .layer("io")
            .definedBy("org.tiltyard.io..")
            .layer("pack")
            .definedBy("org.tiltyard.pack..")
            .layer("styles")
            .definedBy("org.tiltyard.styles..")
            .layer("combat")
            .definedBy("org.tiltyard.combat..")
            .layer("sim")
            .definedBy("org.tiltyard.sim..")
            .layer("schema")
            .definedBy("org.tiltyard.schema..")
            .whereLayer("ui")
            .mayNotBeAccessedByAnyLayer()
            .whereLayer("cli")
            .mayNotBeAccessedByAnyLayer()
            .whereLayer("lab")
            .mayOnlyBeAccessedByLayers("ui", "cli")
            .whereLayer("io")
            .mayOnlyBeAccessedByLayers("ui", "cli", "lab")
            .whereLayer("pack")
            .mayOnlyBeAccessedByLayers("ui", "cli", "lab", "io")
            .whereLayer("styles")
            .mayOnlyAccessLayers("combat", "sim", "schema")
            .whereLayer("combat")
            .mayOnlyAccessLayers("sim", "schema")
            .whereLayer("sim")
            .mayOnlyAccessLayers("schema")
            .whereLayer("schema")
            .mayNotAccessAnyLayer();

    @ArchTest
    static final ArchRule NO_CYCLES =
            slices().matching("org.tiltyard.(**)").should().beFreeOfCycles();

    @ArchTest
    static final ArchRule NO_STYLE_KNOWS_ANOTHER =
            slices().matching("org.tiltyard.styles.(*)..").should().notDependOnEachOther();

    @ArchTest
    static final ArchRule ONLY_THE_PIPELINE_TAKES_HEALTH = noClasses()
            .that()
            .resideOutsideOfPackage("org.tiltyard.combat.damage")
            .should()
            .callMethod(Vitals.class, "lose", double.class)
            .orShould()
            .callMethod(Vitals.class, "absorb", double.class);

    @ArchTest
    static final ArchRule ONLY_THE_WINDOW_USES_JAVAFX = noClasses()
            .that()
            .resideOutsideOfPackage("org.tiltyard.ui..")
            .should()
            .dependOnClassesThat()
            .resideInAPackage("javafx..");

    @ArchTest
    static final ArchRule SHAPES_ARE_VISITED_AND_NOT_TESTED = noClasses()
            .should(ArchCondition.from(DescribedPredicate.<JavaClass>describe(
                    "test a shape with instanceof",
                    type -> type.getCodeUnits().stream()
                            .flatMap(code -> code.getInstanceofChecks().stream())
                            .anyMatch(check -> check.getRawType().isAssignableTo(Shape.class)))));

    /** Above the pack, only the code that writes a result as JSON may hold any. */
    @ArchTest
    static final ArchRule THE_SIMULATION_THE_STUDIES_AND_THE_WINDOW_HOLD_NO_JSON = noClasses()
            .that()
            .resideInAnyPackage(SIMULATION)
            .or()
            .resideInAnyPackage("org.tiltyard.ui..", "org.tiltyard.lab..")
            .and()
            .resideOutsideOfPackage("org.tiltyard.lab.report..")
            .should()
            .dependOnClassesThat()
            .areAssignableTo(JsonNode.class);

    @ArchTest
    static final ArchRule THE_SIMULATION_HAS_NO_FILES_CLOCKS_OR_LOOSE_DICE = noClasses()
            .that()
            .resideInAnyPackage(SIMULATION)
            .should()
            .dependOnClassesThat(JavaClass.Predicates.resideInAnyPackage(
                            "java.io..", "java.nio..", "java.time..", "java.util.random..")
                    .or(JavaClass.Predicates.assignableTo(java.util.random.RandomGenerator.class)))
            .orShould()
            .callMethod(System.class, "nanoTime")
            .orShould()
            .callMethod(System.class, "currentTimeMillis");

    @ArchTest
    static final ArchRule THE_SIMULATION_USES_EXACT_ARITHMETIC = noClasses()
            .that()
            .resideInAnyPackage(SIMULATION)
            .should()
            .callMethodWhere(DescribedPredicate.<JavaMethodCall>describe(
                    "its result may differ between machines",
                    call -> call.getTargetOwner().isEquivalentTo(Math.class) && INEXACT.contains(call.getName())));

    @ArchTest
    static final ArchRule THE_SIMULATION_HAS_NO_STATIC_STATE = fields().that()
            .areStatic()
            .and()
            .areDeclaredInClassesThat()
            .resideInAnyPackage(SIMULATION)
            // ANTLR's generated lexer leaves two lists of names unmarked, and never assigns them again.
            .and()
            .doNotHaveName("channelNames")
            .and()
            .doNotHaveName("modeNames")
            .should()
            .beFinal();

    /** A window's kept file has a lock of its own, which lasts as long as the window. */
    @ArchTest
    static final ArchRule ONLY_THE_STORE_CHANGES_FILES = noClasses()
            .that()
            .resideOutsideOfPackage("org.tiltyard.io.store")
            .and()
            .doNotHaveSimpleName("KeptFile")
            .should()
            .callMethodWhere(DescribedPredicate.<JavaMethodCall>describe(
                    "it changes a file",
                    call -> call.getTargetOwner().isEquivalentTo(java.nio.file.Files.class)
                            && call.getName().matches("(write|newOutput|newBufferedW|create|copy|move|delete).*")));

    private ArchitectureTest() {}
}
