package io.holdfast.engine;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.ArchRule;
import io.holdfast.engine.memory.Memory;
import io.holdfast.engine.state.EventApplier;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(location -> !location.contains("/test-classes/"))
            .importPackages("io.holdfast");

    private static final String[] DETERMINISTIC = {
        "..engine.rules..", "..engine.state..", "..engine.event..", "..engine.memory.."
    };

    /** Clocks, I/O, threads, randomness, and collections whose order depends on hashes. */
    private static final String IMPURE = "java\\.(time|io|nio\\.(file|channels)|net|security|util\\.random)\\..*"
            + "|java\\.lang\\.(System|Thread|Runtime|Process.*)"
            + "|java\\.util\\.concurrent\\..*"
            + "|java\\.util\\.(.*Random|UUID|Date|Calendar|Timer|(Identity|Weak)?Hash(Map|Set)|Map|Set)"
            + "|org\\.agrona\\..*(Clock|Hash(Map|Set))"
            + "|(org\\.slf4j|com\\.lmax|net\\.openhft|io\\.holdfast\\.(journal|engine\\.(ring|store)))\\..*";

    private static ArchRule staysDeterministic(String... packages) {
        return noClasses()
                .that()
                .resideInAnyPackage(packages)
                .should()
                .dependOnClassesThat()
                .haveNameMatching(IMPURE)
                .orShould()
                .callMethod(Math.class, "random");
    }

    @Test
    void rulesHaveNoClockInputOutputThreadsOrRandomness() {
        staysDeterministic(DETERMINISTIC).check(CLASSES);
    }

    @Test
    void thatCheckCatchesCodeThatHasThem() {
        assertThat(staysDeterministic("..engine", "..engine.ring..")
                        .evaluate(CLASSES)
                        .getFailureReport()
                        .toString())
                .contains("System.nanoTime", "java.lang.Thread", "SecureRandom", "java.io.IOException");
    }

    @Test
    void rulesChangeStateOnlyThroughEvents() {
        noClasses()
                .that()
                .resideInAPackage("..engine.rules.*")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(EventApplier.class, Memory.class)
                .check(CLASSES);
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("io.holdfast.(**)").should().beFreeOfCycles().check(CLASSES);
    }
}
