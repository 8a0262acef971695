package io.holdfast.engine.ring;

import io.holdfast.protocol.Reply;
import io.holdfast.protocol.codec.FrameSink;
import io.holdfast.protocol.codec.Frames;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.Command;
import io.holdfast.protocol.pipeline.Exchange;
import io.holdfast.protocol.wire.RecordCodec;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** One copy of some commands on its way to the engine, or in it. */
final class SimulatedRequest extends Exchange {
    final List<Command<?>> commands;
    private final Consumer<SimulatedRequest> whenDecided;
    private final Consumer<SimulatedRequest> whenAnswered;
    private boolean decided;
    boolean acknowledged;

    SimulatedRequest(
            List<Command<?>> commands,
            Consumer<SimulatedRequest> whenDecided,
            Consumer<SimulatedRequest> whenAnswered) {
        this.commands = commands;
        this.whenDecided = whenDecided;
        this.whenAnswered = whenAnswered;
        FrameSink sink = new FrameSink(requests());
        commands.forEach(command -> RecordCodec.write(command, sink));
    }

    /** The engine asks this as it starts to decide. */
    @Override
    public Text credential() {
        if (!decided) {
            decided = true;
            whenDecided.accept(this);
        }
        return Text.ABSENT;
    }

    @Override
    public void complete() {
        whenAnswered.accept(this);
    }

    List<Reply<?>> decoded() {
        List<Reply<?>> all = new ArrayList<>();
        byte[] bytes = replies().bytes();
        for (int at = 0; at < replies().length(); at = Frames.end(bytes, at)) {
            all.add(Reply.read(bytes, at));
        }
        return all;
    }
}
