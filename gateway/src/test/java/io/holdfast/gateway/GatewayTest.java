package io.holdfast.gateway;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.holdfast.client.HoldfastClient;
import io.holdfast.protocol.Batch;
import io.holdfast.protocol.Holdfast;
import io.holdfast.protocol.codec.Bytes;
import io.holdfast.protocol.codec.Frames;
import io.holdfast.protocol.message.GetOrder;
import io.holdfast.protocol.message.GetStock;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.Reservation;
import io.holdfast.protocol.message.Reserve;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.wire.ReserveView;
import java.io.IOException;
import java.net.SocketException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(90)
class GatewayTest {
    private static final byte[] RESERVE = RawConnection.frames(List.of(Reserve.of("A", OrderLine.of("mug", 1))));
    private static final GatewayLimits IMPATIENT = new GatewayLimits(100, 64 << 20, Duration.ofMillis(400));

    @TempDir
    Path directory;

    private TestServer server;
    private Holdfast bystander;

    private void start(GatewayLimits limits) throws IOException {
        server = new TestServer(directory, 0, limits);
        bystander = server.connect();
    }

    @AfterEach
    void aGoodClientIsStillServed() {
        try {
            assertThat(bystander.reserve("bystander", OrderLine.of("mug", 1)).isOk())
                    .isTrue();
        } finally {
            bystander.close();
            server.close();
        }
    }

    @Test
    void aFrameCutAtAnyByteIsPutTogether() throws Exception {
        start(GatewayLimits.DEFAULTS);
        try (RawConnection raw = RawConnection.greeted(server.port())) {
            for (int cut = 1; cut < RESERVE.length; cut++) {
                raw.send(Arrays.copyOf(RESERVE, cut));
                // A round trip on another connection lets the server read the first part alone.
                bystander.getStatus().value();
                assertThat(raw.send(Arrays.copyOfRange(RESERVE, cut, RESERVE.length))
                                .result())
                        .isEqualTo(Result.OK);
            }
        }
        assertThat(server.held()).isEqualTo(1);
    }

    @Test
    void aFrameThatNeverEndsChangesNothing() throws IOException {
        start(IMPATIENT);
        RawConnection.greeted(server.port())
                .send(Arrays.copyOf(RESERVE, RESERVE.length - 1))
                .close();
        try (RawConnection stalled =
                        RawConnection.greeted(server.port()).send(Arrays.copyOf(RESERVE, RESERVE.length - 1));
                RawConnection silent = new RawConnection(server.port())) {
            assertThat(stalled.isClosedByServer()).isTrue();
            assertThat(silent.isClosedByServer()).isTrue();
        }
        assertThat(server.held()).isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 0, 11, 1 << 20, Integer.MAX_VALUE, Integer.MIN_VALUE})
    void anImpossibleLengthIsRefusedAtOnceAfterTheFramesBeforeIt(int length) throws IOException {
        start(GatewayLimits.DEFAULTS);
        byte[] bytes = Arrays.copyOf(RESERVE, RESERVE.length + Integer.BYTES);
        Bytes.putInt(bytes, RESERVE.length, length);
        try (RawConnection raw = RawConnection.greeted(server.port()).send(bytes)) {
            assertThat(raw.result()).isEqualTo(Result.OK);
            assertThat(raw.refusal()).isEqualTo("INVALID: a frame must be 16 to 1048576 bytes long");
            assertThat(raw.isClosedByServer()).isTrue();
        }
    }

    static Stream<Arguments> aMalformedMessageIsRefusedAndTheConnectionGoesOn() {
        return Stream.of(
                Arguments.of(8, "block length"),
                Arguments.of(10, "no command has template"),
                Arguments.of(12, "is not known"),
                Arguments.of(14, "is not known"),
                Arguments.of(Frames.HEADER_LENGTH + ReserveView.BLOCK_LENGTH + Short.BYTES, "lines must be a list"),
                Arguments.of(new String(RESERVE, ISO_8859_1).indexOf("mug") - 1, "ends before its last field"));
    }

    @ParameterizedTest
    @MethodSource
    void aMalformedMessageIsRefusedAndTheConnectionGoesOn(int at, String cause) throws IOException {
        start(GatewayLimits.DEFAULTS);
        byte[] broken = RESERVE.clone();
        broken[at] = 99;
        broken[at + 1] = 99;
        try (RawConnection raw = RawConnection.greeted(server.port())) {
            assertThat(raw.send(broken).refusal()).startsWith("INVALID").contains(cause);
            assertThat(server.held()).isZero();
            assertThat(raw.send(RESERVE).result()).isEqualTo(Result.OK);
        }
    }

    @Test
    void nothingGetsInWithoutTheToken() throws IOException {
        start(GatewayLimits.DEFAULTS);
        byte[] wrong = RawConnection.hello("guess", 1, 1);
        byte[] wrongThenReserve = ByteBuffer.allocate(wrong.length + RESERVE.length)
                .put(wrong)
                .put(RESERVE)
                .array();
        for (byte[] opening : List.of(RESERVE, wrongThenReserve)) {
            try (RawConnection raw = new RawConnection(server.port()).send(opening)) {
                assertThat(raw.result()).isEqualTo(Result.UNAUTHENTICATED);
                assertThat(raw.isClosedByServer()).isTrue();
            }
        }
        try (RawConnection browser = new RawConnection(server.port()).send("GET / HTTP/1.1\r\n\r\n".getBytes(UTF_8))) {
            assertThat(browser.refusal()).contains("the first must be a hello");
        }
        assertThatThrownBy(() -> HoldfastClient.connect("127.0.0.1", server.port(), "guess"))
                .hasMessageContaining("the token is wrong");
        assertThat(server.held()).isZero();
    }

    @Test
    void aClientThatFloodsAndNeverReadsIsSlowedAndThenDropped() throws IOException {
        start(IMPATIENT);
        byte[] flood = RawConnection.frames(Collections.nCopies(10_000, GetStock.of("mug")));
        AtomicLong written = new AtomicLong();
        try (RawConnection raw = RawConnection.greeted(server.port())) {
            assertThatThrownBy(() -> {
                        while (written.addAndGet(flood.length) < 1 << 30) {
                            raw.send(flood);
                            bystander.getStatus().value();
                        }
                    })
                    .isInstanceOf(SocketException.class);
        }
        // No more than the kernel's socket buffers hold.
        assertThat(written.get()).isLessThan(64 << 20);
    }

    @Test
    void smallRequestsWithLargeRepliesAreAllAnsweredInOrder() throws IOException {
        start(GatewayLimits.DEFAULTS);
        bystander
                .reserve("large", Collections.nCopies(2048, OrderLine.of("mug", 1)))
                .value();
        Batch batch = new Batch();
        IntStream.range(0, 200).forEach(i -> batch.add(GetOrder.of("large")).reserve("order-" + i, "mug", 1));

        bystander.call(batch);

        for (int i = 0; i < batch.size(); i++) {
            assertThat(batch.reply(i).value())
                    .isInstanceOf(i % 2 == 0 ? io.holdfast.protocol.message.Order.class : Reservation.class);
            assertThat(batch.isDuplicate(i)).isFalse();
        }
        assertThat(server.held()).isEqualTo(2048 + 200);
    }

    @Test
    void whenBuffersRunShortTheLargestHoldersAreDropped() throws IOException {
        start(new GatewayLimits(100, 1 << 19, Duration.ofHours(1)));
        byte[] mostOfAFrame = new byte[900_000];
        Bytes.putInt(mostOfAFrame, 0, 1_000_000);
        try (RawConnection hoarder = RawConnection.greeted(server.port())) {
            org.assertj.core.api.Assertions.catchIOException(() -> hoarder.send(mostOfAFrame));
            assertThat(hoarder.isClosedByServer()).isTrue();
        }
    }

    @Test
    void connectionsPastTheLimitAreRefused() throws IOException {
        start(new GatewayLimits(1, 64 << 20, Duration.ofHours(1)));
        try (RawConnection extra = new RawConnection(server.port())) {
            assertThat(extra.refusal()).isEqualTo("UNAVAILABLE: the server has too many connections");
        }
    }

    @Test
    void aStrangerMakesWayWhenTheDoorIsFull() throws IOException {
        start(new GatewayLimits(2, 64 << 20, Duration.ofHours(1)));
        try (RawConnection stranger = new RawConnection(server.port());
                RawConnection known = RawConnection.greeted(server.port())) {
            assertThat(stranger.isClosedByServer()).isTrue();
            assertThat(known.send(RESERVE).result()).isEqualTo(Result.OK);
        }
    }

    @Test
    void aClientsNewerConnectionFencesItsOlderOnes() throws IOException {
        start(GatewayLimits.DEFAULTS);
        try (RawConnection old = new RawConnection(server.port());
                RawConnection current = new RawConnection(server.port());
                RawConnection delayed = new RawConnection(server.port())) {
            assertThat(old.send(RawConnection.hello(TestServer.TOKEN, -7, 1)).result())
                    .isEqualTo(Result.OK);
            assertThat(current.send(RawConnection.hello(TestServer.TOKEN, -7, 3))
                            .result())
                    .isEqualTo(Result.OK);

            assertThat(old.isClosedByServer()).isTrue();
            assertThat(delayed.send(RawConnection.hello(TestServer.TOKEN, -7, 2))
                            .result())
                    .isEqualTo(Result.CONFLICT);
            assertThat(current.send(RESERVE).result()).isEqualTo(Result.OK);
        }
    }

    @Test
    void strangersCannotTakeTheBuffersOfThoseWithTokens() throws IOException {
        start(new GatewayLimits(1000, 1 << 16, Duration.ofHours(1)));
        byte[] order = RawConnection.frames(List.of(Reserve.of("A", Collections.nCopies(200, OrderLine.of("mug", 1)))));
        byte[] mostOfAHello = new byte[200];
        Bytes.putInt(mostOfAHello, 0, 240);
        List<RawConnection> strangers = new ArrayList<>();
        try (RawConnection known = RawConnection.greeted(server.port()).send(Arrays.copyOf(order, order.length - 1))) {
            while (strangers.size() < 400) {
                strangers.add(new RawConnection(server.port()).send(mostOfAHello));
                bystander.getStatus().value();
            }
            assertThat(known.send(new byte[] {order[order.length - 1]}).result())
                    .isEqualTo(Result.OK);
            assertThat(strangers.get(0).isClosedByServer()).isTrue();
            RawConnection.greeted(server.port()).close();
        } finally {
            for (RawConnection stranger : strangers) {
                stranger.close();
            }
        }
    }

    @Test
    void aClientThatHalfClosesGetsAllItsReplies() throws IOException {
        start(new GatewayLimits(100, 64 << 20, Duration.ofHours(1)));
        bystander
                .reserve("large", Collections.nCopies(2048, OrderLine.of("mug", 1)))
                .value();
        try (RawConnection raw = RawConnection.greeted(server.port())) {
            raw.send(RawConnection.frames(Collections.nCopies(20, GetOrder.of("large"))))
                    .send(RESERVE)
                    .send(Arrays.copyOf(RESERVE, 20))
                    .halfClose();
            for (int reply = 0; reply < 21; reply++) {
                assertThat(raw.result()).isEqualTo(Result.OK);
            }
            assertThat(raw.isClosedByServer()).isTrue();
        }
    }
}
