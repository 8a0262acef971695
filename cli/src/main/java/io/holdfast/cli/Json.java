package io.holdfast.cli;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;

/** The one JSON mapper. It refuses repeated fields and trailing text, and never rounds a number. */
final class Json {
    static final JsonMapper MAPPER = JsonMapper.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS, DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .build();

    private Json() {}

    /** What is wrong with some JSON, less Jackson's advice to programmers. */
    static String fault(JsonProcessingException e) {
        return e.getOriginalMessage().replaceFirst("(?s) \\((bound as|start marker|for ).*|: enable `.*", "");
    }

    /** The fields of a record, less those that are null. */
    static ObjectNode of(Record record) {
        return MAPPER.<ObjectNode>valueToTree(record).removeNulls();
    }
}
