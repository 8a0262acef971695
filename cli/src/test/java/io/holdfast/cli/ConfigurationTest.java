package io.holdfast.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

/** Settings by flag, variable and file. */
@Timeout(120)
class ConfigurationTest {
    @TempDir
    Path folder;

    private String file(String text) throws IOException {
        return Files.writeString(folder.resolve("holdfast.conf"), text).toString();
    }

    /** The options of a command that is parsed and not run, as text. */
    private static Map<String, String> parsed(Map<String, String> environment, String... arguments) {
        CommandLine line = Main.commandLine(new Configuration(environment));
        List<CommandLine> path = line.parseArgs(arguments).asCommandLineList();
        return path.get(path.size() - 1).getCommandSpec().options().stream()
                .filter(option -> option.getValue() != null)
                .collect(Collectors.toMap(
                        option -> option.longestName().substring(2),
                        option -> option.<Object>getValue().toString()));
    }

    @Test
    void aFlagWinsOverAVariableAndThatOverTheFile() throws IOException {
        Map<String, String> environment = Map.of(
                "HOLDFAST_CONFIG", file("data = /srv/a\nport = 1\nhttp-port = 2\nmemory-mb = 3\n"),
                "HOLDFAST_PORT", "10",
                "HOLDFAST_HTTP_PORT", "20",
                "HOLDFAST_MEMORY_MB", "");

        assertThat(parsed(environment, "serve", "--port", "100"))
                .containsAllEntriesOf(Map.of("port", "100", "http-port", "20", "memory-mb", "3", "data", "/srv/a"));
    }

    @Test
    void aSwitchMeansWhatItSaysWhateverTheFileSays() throws IOException {
        String file = file("data = d\nallow-plaintext = true");

        assertThat(parsed(Map.of(), "serve", "--config", file)).containsEntry("allow-plaintext", "true");
        assertThat(parsed(Map.of(), "serve", "--allow-plaintext", "--config", file))
                .containsEntry("allow-plaintext", "true");
        assertThat(parsed(Map.of(), "serve", "--config", file, "--allow-plaintext=false"))
                .containsEntry("allow-plaintext", "false");
    }

    @Test
    void aFileFromWindowsWorksAndItsPathsStartBesideIt() throws IOException {
        String file = file("\uFEFFdata = my store\\n${user.home}$$#1 \r\n\r\n  # a comment\r\ndurability=os\r\n");

        assertThat(parsed(Map.of("HOLDFAST_CONFIG", "overruled"), "serve", "--config", file))
                .containsEntry("data", folder + "/my store\\n${user.home}$$#1")
                .containsEntry("durability", "OS");
    }

    @Test
    void theExampleFileHasEverySettingWithAValueThatParses() throws IOException {
        String example = Files.readString(Path.of("../config/holdfast.conf")).replaceAll("(?m)^#(?=\\w)", "");
        List<String> keys = example.lines()
                .filter(line -> line.matches("\\w.*"))
                .map(line -> line.split(" ", 2)[0])
                .sorted()
                .toList();

        assertThat(parsed(Map.of(), "serve", "--config", file(example))).containsEntry("memory-mb", "4096");
        assertThat(Run.of("serve", "--config", file("x = 1")).err())
                .contains("they are " + String.join(", ", keys) + "\n");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "prot = 1 | line 2: prot is no setting",
                "sku = mug | line 2: sku is no setting",
                "port 1 | line 2: write a setting as key = value",
                "port = | line 2: port has no value",
                "data = again | line 2: data is set twice",
                "tls-key = \"k\" | line 2: write tls-key without quotes",
                "tls-key = ~/k | line 2: write tls-key without quotes or ~",
                "tls-key = k # mine | a comment on a line of its own",
                "port = many | (port is set by FILE, line 2)",
                "port = 70000 | --port must be from 0 to 65535 (port is set by FILE, line 2)",
                "memory-mb = 0 | (memory-mb is set by FILE, line 2)",
                "log-level = loud | (log-level is set by FILE, line 2)",
                "allow-plaintext = no | (allow-plaintext is set by FILE, line 2)",
                "tls-cert = c | go together (tls-cert is set by FILE, line 2)"
            })
    void aWrongLineIsNamed(String line, String complaint) throws IOException {
        String file = file("data = store\n" + line);

        Run run = Run.of("serve", "--config", file);

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains(file, complaint.replace("FILE", file));
        assertThat(folder.resolve("store")).doesNotExist();
    }

    @Test
    void aFileThatCannotBeReadIsNamedAndHelpStillWorks() throws IOException {
        Map<Path, String> complaints = Map.of(
                folder.resolve("none"),
                "HOLDFAST_CONFIG: " + folder + "/none does not exist",
                Files.writeString(folder.resolve("wide"), "port = 1", UTF_16),
                "wide is not UTF-8",
                Files.writeString(folder.resolve("large"), "#".repeat(70_000)),
                "large is over 64 KiB",
                folder,
                folder + " is a directory");

        complaints.forEach((file, complaint) -> {
            Map<String, String> environment = Map.of("HOLDFAST_CONFIG", file.toString());
            assertThat(Run.in(environment, "get-status").err()).contains(complaint);
            assertThat(Run.in(environment, "serve", "--help").out()).contains("--config");
        });
    }

    @Test
    void aWrongVariableIsNamed() {
        assertThat(Run.in(Map.of("HOLDFAST_PORT", "x"), "serve", "--data", folder.toString())
                        .err())
                .contains("(port is set by HOLDFAST_PORT)");
        assertThat(Run.in(Map.of("HOLDFAST_DATA", folder.toString()), "get-status")
                        .err())
                .contains("no server is running", "(data is set by HOLDFAST_DATA)");
        assertThat(Run.in(Map.of("HOLDFAST_SKU", "mug"), "get-stock", "--data", folder.toString())
                        .err())
                .contains("the variable HOLDFAST_SKU is no setting");
    }

    @Test
    void theVariablesOfAKubernetesServiceAreNoSettings() {
        Map<String, String> links = Map.of(
                "HOLDFAST_PORT", "tcp://127.0.0.1:7411",
                "HOLDFAST_PORT_7411_TCP_ADDR", "127.0.0.1",
                "HOLDFAST_SERVICE_HOST", "127.0.0.1",
                "HOLDFAST_HTTP_SERVICE_PORT_WEB", "7412");

        assertThat(parsed(links, "serve", "--data", "d")).containsEntry("port", "7411");
    }

    @Test
    void aServerThatIsOverruledKeepsItsToken() throws IOException {
        String file = file("url = tls://localhost:1\ntoken-file = /t\nca-file = /c");
        Map<String, String> environment = Map.of("HOLDFAST_CONFIG", file);

        assertThat(parsed(environment, "get-status")).containsKeys("url", "token-file", "ca-file");
        assertThat(parsed(environment, "get-status", "--url", "tcp://localhost:2"))
                .doesNotContainKeys("token-file", "ca-file");
        assertThat(parsed(Map.of("HOLDFAST_DATA", "d"), "get-status", "--config", file))
                .containsEntry("data", "d")
                .doesNotContainKeys("url", "token-file", "ca-file");
        assertThat(parsed(Map.of("HOLDFAST_TOKEN", "t"), "get-status", "--config", file))
                .containsKey("url")
                .doesNotContainKey("token-file");
        assertThat(parsed(Map.of("HOLDFAST_TOKEN_FILE", "t"), "get-status", "--url", "tcp://localhost:2"))
                .containsEntry("token-file", "t");
    }

    @Test
    void onlyTheOptionsThatFindAServerAreSettingsOutsideServe() throws IOException {
        String everything = Files.readString(Path.of("../config/holdfast.conf")).replaceAll("(?m)^#(?=\\w)", "");
        Map<String, Set<String>> supplied = new TreeMap<>();
        Configuration configuration = new Configuration(Map.of("HOLDFAST_CONFIG", file(everything)));
        CommandLine root = Main.commandLine(configuration);
        Stream.of(root, root.getSubcommands().get("replay"))
                .flatMap(parent -> parent.getSubcommands().values().stream())
                .forEach(command -> supplied.put(
                        command.getCommandName(),
                        command.getCommandSpec().options().stream()
                                .filter(option -> configuration.defaultValue(option) != null)
                                .map(option -> option.longestName().substring(2))
                                .collect(Collectors.toSet())));

        assertThat(supplied.remove("serve")).contains("data", "bind", "log-level");
        assertThat(supplied.get("reserve")).containsExactlyInAnyOrder("data", "url", "token-file", "ca-file");
        assertThat(supplied.get("archive")).containsExactly("data");
        assertThat(supplied.values()).allMatch(supplied.get("reserve")::containsAll);
        assertThat(Stream.of("bench", "demo", "restore", "recover").map(supplied::get))
                .allMatch(Set::isEmpty);
    }

    @Test
    void commandsFindTheConfiguredServerAndBenchLeavesItAlone() throws Exception {
        try (TemporaryServer real = TemporaryServer.start()) {
            Map<String, String> environment =
                    Map.of("HOLDFAST_CONFIG", file("data = " + real.data()), "HOLDFAST_BIND", "not an address");
            assertThat(Run.in(environment, "receive --key k --sku mug --quantity 3".split(" "))
                            .exitCode())
                    .isZero();
            ProcessBuilder bench = TemporaryServer.holdfast("bench --requests 100 --warm-up 0".split(" "));
            bench.environment().putAll(environment);

            assertThat(bench.start().waitFor()).isZero();

            assertThat(Run.in(environment, "replay", "verify", "--json")
                            .json()
                            .at("/books/onHand")
                            .asInt())
                    .isEqualTo(3);
        }
    }
}
