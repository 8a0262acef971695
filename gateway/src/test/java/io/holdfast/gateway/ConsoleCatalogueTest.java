package io.holdfast.gateway;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.holdfast.engine.ledger.Fact;
import io.holdfast.engine.ledger.Reason;
import io.holdfast.gateway.json.Json;
import io.holdfast.gateway.json.JsonCommands;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the console's texts and its table of roles to each other, to its scripts and to the schema. */
final class ConsoleCatalogueTest {
    private static final Path CONSOLE = Path.of("src/main/resources/io/holdfast/gateway/console");
    private static final String PLACEHOLDER = "\\{(\\w+)";

    private final Map<String, String> english = catalogue("en");
    private final Map<String, String> chinese = catalogue("zh");

    ConsoleCatalogueTest() throws IOException {}

    @Test
    void bothLanguagesHaveTheSameKeysAndPlaceholders() {
        assertThat(chinese.keySet()).hasSizeGreaterThan(400).isEqualTo(english.keySet());
        english.forEach((key, text) ->
                assertThat(matches(PLACEHOLDER, chinese.get(key))).as(key).isEqualTo(matches(PLACEHOLDER, text)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "AlertKind",
                "Balance",
                "CaseKind",
                "CaseOutcome",
                "Check",
                "LocationKind",
                "Mode",
                "OrderState",
                "Outlook",
                "Result",
                "Risk",
                "Role"
            })
    void everyCodeThatIsShownHasItsWords(String enumeration) {
        assertThat(JsonCommands.schema().enumeration(enumeration).values())
                .allSatisfy(value -> assertThat(chinese.get(enumeration + "." + value.name()))
                        .as(value.name())
                        .isNotBlank());
    }

    @Test
    void everyAlertHasAdviceAndEveryLedgerEntryItsWords() {
        assertThat(english.keySet())
                .containsAll(JsonCommands.schema().enumeration("AlertKind").values().stream()
                        .map(kind -> "advice." + kind.name())
                        .toList())
                .containsAll(Stream.of(Reason.values())
                        .map(reason -> "Reason." + reason)
                        .toList())
                .containsAll(
                        Fact.ALL.stream().map(fact -> "Fact." + fact.label()).toList());
    }

    @Test
    void everyTextThatAScriptNamesExists() throws IOException {
        assertThat(english.keySet()).containsAll(matches("\\bt\\(\"([^\"]+)\"", scripts()));
    }

    @Test
    void theRolesOfEachOfferedCommandAreTheSchemas() throws Exception {
        JsonNode roles = Json.MAPPER.readTree(CONSOLE.resolve("roles.json").toFile());
        assertThat(roles.fieldNames())
                .toIterable()
                .containsExactlyInAnyOrderElementsOf(matches("\\b(?:offer|may)\\(\\s*\"([^\"]+)\"", scripts()));
        for (Map.Entry<String, JsonNode> command : roles.properties()) {
            assertThat(command.getValue().valueStream().map(JsonNode::asText))
                    .as(command.getKey())
                    .containsExactlyElementsOf(
                            JsonCommands.schema().rolesOf(JsonCommands.named(command.getKey())).stream()
                                    .map(role -> role.name().toLowerCase(Locale.ROOT))
                                    .toList());
        }
    }

    private static Map<String, String> catalogue(String language) throws IOException {
        Map<String, String> texts = new HashMap<>();
        for (Path file : files(CONSOLE.resolve(language), ".json")) {
            Json.MAPPER.readTree(file.toFile()).forEachEntry((key, text) -> texts.put(key, text.asText()));
        }
        return texts;
    }

    private static String scripts() throws IOException {
        StringBuilder all = new StringBuilder();
        for (Path file : files(CONSOLE, ".js")) {
            all.append(Files.readString(file));
        }
        return all.toString();
    }

    private static List<Path> files(Path directory, String ending) throws IOException {
        try (Stream<Path> files = Files.walk(directory)) {
            return files.filter(file -> file.toString().endsWith(ending)).toList();
        }
    }

    private static Set<String> matches(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .collect(Collectors.toSet());
    }
}
