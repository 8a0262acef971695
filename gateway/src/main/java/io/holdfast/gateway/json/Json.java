package io.holdfast.gateway.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.holdfast.protocol.message.Result;
import io.holdfast.sbe.InvalidJsonException;

/** The one JSON mapper. It refuses repeated fields and trailing text, and never rounds a number. */
public final class Json {
    /** Above what the largest command needs. Without a bound, a megabyte of empty objects becomes forty in memory. */
    private static final int MAX_TOKENS = 50_000;

    private static final int MAX_DEPTH = 16;

    public static final JsonMapper MAPPER = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxTokenCount(MAX_TOKENS)
                            .maxNestingDepth(MAX_DEPTH)
                            .maxNameLength(256)
                            .build())
                    .build())
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .disable(com.fasterxml.jackson.databind.cfg.JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS, DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .build();

    private Json() {}

    /** Throws {@link InvalidJsonException} with what is wrong, less Jackson's advice to programmers. */
    public static JsonNode parse(String what, String text) throws InvalidJsonException {
        try {
            return MAPPER.readTree(text);
        } catch (StreamConstraintsException e) {
            throw new InvalidJsonException(
                    what + " has more in it than any command can; a list has at most 2048 entries");
        } catch (JsonProcessingException e) {
            throw new InvalidJsonException(what + " is not JSON: "
                    + e.getOriginalMessage().replaceFirst("(?s) \\((bound as|start marker|for ).*|: enable `.*", ""));
        } catch (NumberFormatException e) {
            throw new InvalidJsonException(what + " has a number that is out of range");
        }
    }

    public static ObjectNode object() {
        return MAPPER.createObjectNode();
    }

    /** The fields of a record, less those that are null. */
    public static ObjectNode of(Record record) {
        return MAPPER.<ObjectNode>valueToTree(record).removeNulls();
    }

    public static ObjectNode refusal(Result result, String message) {
        return object().put("result", result.name()).put("message", message);
    }
}
