package io.holdfast.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The completion script, in bash. */
@Timeout(60)
class CompletionTest {
    private static final String PRESS_TAB = """
            source ../completion.bash
            read -ra COMP_WORDS <<<"$1"
            COMP_LINE=$1 COMP_POINT=${#1} COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
            read -r _ _ function _ <<<"$(complete -p "${COMP_WORDS[0]}" | sed 's/-o [a-z]* //g')"
            "$function"
            echo "${COMPREPLY[*]}"
            """;

    @TempDir
    static Path folder;

    @BeforeAll
    static void writeScript() throws IOException {
        Files.writeString(
                folder.resolve("completion.bash"), Run.of("completion").out());
        Files.createFile(Files.createDirectory(folder.resolve("work")).resolve("my stock.csv"));
    }

    @ParameterizedTest
    @CsvSource({
        "holdfast ser, serve",
        "holdfast get-sto, get-stock get-stocks",
        "holdfast replay ver, verify",
        "holdfast serve --ht, --http-port",
        "holdfast reserve --hold, --hold-seconds",
        "holdfast replay verify --con, --config",
        "holdfast serve --durability S, SYNC",
        "holdfast run-check --check P, PATROL",
        "holdfast import my, my stock.csv"
    })
    void tabCompletes(String typed, String offered) throws IOException {
        Process bash = new ProcessBuilder("bash", "-c", PRESS_TAB, "bash", typed)
                .directory(folder.resolve("work").toFile())
                .start();

        assertThat(bash.inputReader().lines()).containsExactly(offered);
    }
}
