package io.holdfast.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class FirstProgramTest {
    @Test
    void itReservesWithTheClientsLibrariesAlone(@TempDir Path folder) throws IOException {
        String source = Page.read("java.md").blocks("Connecting", "java").get(0);
        Files.writeString(folder.resolve("FirstOrder.java"), source.replace("7411", SharedServer.port()));
        Files.createSymbolicLink(folder.resolve("data"), SharedServer.SERVER.data());
        ProcessBuilder java = Program.java("-cp", Page.ROOT + "/examples/checkout/target/lib/*", "FirstOrder.java");

        assertThat(Program.output(java.directory(folder.toFile()))).containsExactly("HELD");
        assertThat(SharedServer.ADMIN.getStock("cup").value().held()).isEqualTo(2);
    }
}
