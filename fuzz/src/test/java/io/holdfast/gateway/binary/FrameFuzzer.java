package io.holdfast.gateway.binary;

import static org.assertj.core.api.Assertions.assertThat;

import io.holdfast.fuzz.Conversation;
import io.holdfast.fuzz.InlineEngine;
import io.holdfast.fuzz.JsonSamples;
import io.holdfast.gateway.GatewayLimits;
import io.holdfast.gateway.metrics.Traffic;
import io.holdfast.protocol.Reply;
import io.holdfast.protocol.codec.FrameSink;
import io.holdfast.protocol.codec.Frames;
import io.holdfast.protocol.codec.Output;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.wire.HelloWriter;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Any bytes after a good hello, through the binary door and the rules. All that comes back must be whole replies. */
public final class FrameFuzzer {
    private static final Traffic TRAFFIC = new Traffic();

    private FrameFuzzer() {}

    public static List<byte[]> seeds() {
        List<byte[]> seeds = new ArrayList<>();
        Output all = new Output();
        all.claim(1);
        JsonSamples.all().forEach((op, fields) -> {
            Output frame = JsonSamples.call(op, fields).requests();
            all.put(frame.bytes(), 0, frame.length());
            seeds.add(ByteBuffer.allocate(1 + frame.length())
                    .put((byte) 7)
                    .put(frame.bytes(), 0, frame.length())
                    .array());
        });
        seeds.add(Arrays.copyOf(all.bytes(), all.length()));
        return seeds;
    }

    public static void fuzzerTestOneInput(byte[] input) {
        // An odd piece size goes after a hello, and an even one in place of it.
        FrameSink hello = new FrameSink(new Output());
        if (input.length > 0 && (input[0] == 0 || input[0] % 2 != 0)) {
            new HelloWriter(hello).write(Text.of(InlineEngine.TOKEN), 1, 1);
        }
        byte[] said = Conversation.of(
                Arrays.copyOf(hello.output().bytes(), hello.output().length()),
                input,
                (engine, channel) -> new BinaryDoor(engine, GatewayLimits.DEFAULTS, TRAFFIC).accept(channel));

        byte[] padded = Arrays.copyOf(said, said.length + Text.SLACK);
        int at = 0;
        for (; at < said.length; at = Frames.end(padded, at)) {
            Reply.read(padded, at);
        }
        assertThat(at).isEqualTo(said.length);
    }
}
