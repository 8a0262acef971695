package io.holdfast.protocol.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.holdfast.protocol.codec.Bytes;
import io.holdfast.protocol.codec.FrameSink;
import io.holdfast.protocol.codec.Frames;
import io.holdfast.protocol.codec.InvalidMessageException;
import io.holdfast.protocol.codec.Output;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.Cancel;
import io.holdfast.protocol.message.Command;
import io.holdfast.protocol.message.Confirm;
import io.holdfast.protocol.message.Halt;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.Reserve;
import io.holdfast.sbe.InvalidJsonException;
import io.holdfast.sbe.JsonDecoder;
import io.holdfast.sbe.JsonEncoder;
import io.holdfast.sbe.Message;
import io.holdfast.sbe.Scalar;
import io.holdfast.sbe.Schema;
import io.holdfast.sbe.VarData;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.agrona.concurrent.UnsafeBuffer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import uk.co.real_logic.sbe.ir.IrDecoder;
import uk.co.real_logic.sbe.json.JsonPrinter;

class WireTest {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Schema SCHEMA = Schema.load(CommandViews.class.getPackageName());

    private static final Reserve RESERVE = Reserve.of(
                    "订单-1",
                    OrderLine.of("mug", 2).withPrice(1999).withMargin(-5),
                    OrderLine.of("a-rather-long-sku-name", 1).withLocation("west"))
            .withBuyer("buyer-7")
            .withHoldSeconds(60)
            .withPartial(true)
            .withKey("k1");

    private static byte[] frame(Command<?> command) {
        FrameSink sink = new FrameSink(new Output());
        RecordCodec.write(command, sink);
        return Arrays.copyOf(sink.output().bytes(), sink.output().length());
    }

    private static CommandView read(byte[] frame) {
        return new CommandViews().read(Arrays.copyOf(frame, frame.length + Text.SLACK), 0);
    }

    @Test
    void theReferenceSbeDecoderReadsOurFrames() throws IOException {
        byte[] frame = frame(RESERVE);
        try (InputStream ir = getClass().getResourceAsStream("schema.sbeir");
                IrDecoder decoder = new IrDecoder(ByteBuffer.wrap(ir.readAllBytes()))) {
            StringBuilder text = new StringBuilder();
            new JsonPrinter(decoder.decode()).print(text, new UnsafeBuffer(frame), Frames.SBE_HEADER_OFFSET);

            assertThat(text.toString().replaceAll("\\s", ""))
                    .contains(
                            "\"holdSeconds\":60",
                            "\"partial\":\"TRUE\"",
                            "\"quantity\":2,\"price\":1999,\"margin\":-5,\"sku\":\"mug\"",
                            "\"sku\":\"a-rather-long-sku-name\",\"location\":\"west\"",
                            "\"order\":\"订单-1\",\"buyer\":\"buyer-7\",\"region\":\"\",\"key\":\"k1\"");
        }
    }

    /** Otherwise a retry through another door would be a conflict. */
    @Test
    void jsonAndRecordsGiveTheSameBytes() throws Exception {
        JsonNode json = JSON.readTree("""
                {"order": "订单-1", "lines": [{"sku": "mug", "quantity": 2, "price": 1999, "margin": -5},
                 {"sku": "a-rather-long-sku-name", "quantity": 1, "location": "west"}],
                 "buyer": "buyer-7", "holdSeconds": 60, "partial": true, "key": "k1"}""");
        Message message = SCHEMA.message(ReserveView.TEMPLATE_ID);
        byte[] frame = frame(RESERVE);
        byte[] body = Arrays.copyOfRange(frame, Frames.HEADER_LENGTH, frame.length);

        assertThat(JsonEncoder.encode(message, json)).isEqualTo(body);
        assertThat(JsonDecoder.decode(message, ByteBuffer.wrap(body))).hasToString(json.toString());
    }

    @Test
    void aMessageCutAtAnyByteOrWithBytesAfterItIsInvalid() {
        byte[] whole = frame(RESERVE);
        for (int length = Frames.HEADER_LENGTH; length <= whole.length + 3; length++) {
            byte[] frame = Arrays.copyOf(whole, length);
            Bytes.putInt(frame, 0, length - Integer.BYTES);
            if (length == whole.length) {
                assertThat(read(frame).order()).hasToString("订单-1");
            } else {
                assertThatThrownBy(() -> read(frame))
                        .as("length %d", length)
                        .isInstanceOf(InvalidMessageException.class);
            }
        }
    }

    @Test
    void noChangeOfOneByteDoesWorseThanMakeAMessageInvalid() {
        byte[] whole = frame(RESERVE);
        int invalid = 0;
        for (int at = Frames.SBE_HEADER_OFFSET; at < whole.length; at++) {
            for (int value = 0; value < 256; value++) {
                byte[] frame = whole.clone();
                frame[at] = (byte) value;
                try {
                    read(frame);
                } catch (InvalidMessageException e) {
                    invalid++;
                }
            }
        }
        assertThat(invalid).isGreaterThan(whole.length * 100);
    }

    @Test
    void aFaultIsNamedWithItsPlace() {
        assertThatThrownBy(() -> read(frame(Reserve.of("A", OrderLine.of("mug", 1), OrderLine.of("tea", 0)))))
                .hasMessage("lines[1]: quantity must be a whole number from 1 to 1000000000");
    }

    @Test
    void aValueThatTheWireWouldReadAsAbsentIsRefused() {
        assertThatThrownBy(() -> frame(Cancel.of("A").withLines(List.of())))
                .hasMessageContaining("lines must be a list of 1");
        assertThatThrownBy(() -> frame(Halt.of().withSku(""))).hasMessage("sku must not be empty");
        assertThatThrownBy(() -> frame(RESERVE.withHoldSeconds(Integer.MIN_VALUE)))
                .hasMessage("holdSeconds is out of range");
        assertThatThrownBy(() -> frame(Confirm.of("A\uD800"))).hasMessage("order is not valid Unicode");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"key":"k"}                                                        | order is required
            {"key":"k","order":""}                                             | order must not be empty
            {"key":"k","order":77}                                             | order must be text in quotes
            {"key":"k","order":"A","lines":[]}                                 | lines must be a list of 1 to 2048 entries
            {"key":"k","order":"A","lines":{}}                                 | lines must be a list of 1 to 2048 entries
            {"key":"k","order":"A","lines":[{"sku":"m","quantity":"1"}]}       | lines[0].quantity must be a whole number
            {"key":"k","order":"A","lines":[{"sku":"m","quantity":1,"qty":1}]} | unknown field lines[0].qty
            {"key":"k","order":"A","occurredAt":"2030-01-01 08:00"}            | occurredAt must be an RFC 3339 time
            """)
    void jsonThatDoesNotFitIsRefusedWithItsCause(String json, String cause) {
        assertThatThrownBy(() -> JsonEncoder.encode(SCHEMA.message(ShipView.TEMPLATE_ID), JSON.readTree(json)))
                .isInstanceOf(InvalidJsonException.class)
                .hasMessageStartingWith(cause);
    }

    /** Fingerprints, duplicates and batches rely on these positions. */
    @Test
    void everyWriteEndsWithItsKeyAndEveryReplyStartsWithItsResult() {
        assertThat(SCHEMA.messagesOf("write"))
                .isNotEmpty()
                .allSatisfy(write -> assertThat(write.body().texts())
                        .last()
                        .extracting(VarData::name)
                        .isEqualTo("key"));
        assertThat(SCHEMA.messagesOf("reply"))
                .isNotEmpty()
                .allSatisfy(reply -> assertThat(reply.body().scalars())
                        .extracting(Scalar::name)
                        .startsWith("result", "duplicate"));
    }
}
