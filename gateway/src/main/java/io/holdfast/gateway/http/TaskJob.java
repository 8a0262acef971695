package io.holdfast.gateway.http;

import io.holdfast.protocol.Holdfast;
import io.holdfast.protocol.RefusedException;
import io.holdfast.protocol.message.Result;
import io.netty.buffer.ByteBuf;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpResponseStatus;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A task's files and its place. The door's thread owns it, except while it runs. */
final class TaskJob {
    private static final Logger LOG = LoggerFactory.getLogger(TaskJob.class);
    private static final int BUFFER_BYTES = 64 << 10;

    private final Task task;
    private final Task.Assignment assignment;
    private final TaskSpace space;
    private final Runnable freePlace;
    private final FileChannel reply;
    private long bodyBytes;
    private boolean running;
    private boolean closed;

    TaskJob(Task task, Holdfast caller, Map<String, String> parameters, TaskSpace space, Runnable freePlace)
            throws IOException {
        this.task = task;
        this.space = space;
        this.freePlace = freePlace;
        reply = FileChannel.open(
                space.newFile(), StandardOpenOption.READ, StandardOpenOption.WRITE, StandardOpenOption.DELETE_ON_CLOSE);
        try {
            assignment = new Task.Assignment(caller, parameters, space.newFile());
        } catch (IOException e) {
            reply.close();
            throw e;
        }
    }

    /** The cause may name the server's files, so only the log has it. */
    static Response failure(Task task, Throwable cause) {
        LOG.error("A request for {} has failed.", task.name(), cause);
        return Response.refusal(
                Result.UNAVAILABLE,
                task.name() + " has failed, and the server's log says why; it is safe to ask again");
    }

    void append(ByteBuf content) throws IOException {
        space.checkGrowth(bodyBytes, content.readableBytes());
        bodyBytes += content.readableBytes();
        try (OutputStream body = Files.newOutputStream(assignment.body(), StandardOpenOption.APPEND)) {
            content.readBytes(body, content.readableBytes());
        }
    }

    /** {@code whenDone} gets a refusal, or the head of a reply whose body is to be {@link #read}. */
    synchronized void start(Consumer<Response> whenDone) {
        Thread thread = new Thread(() -> whenDone.accept(run()), "holdfast-task");
        thread.setDaemon(true);
        thread.start();
        running = true;
    }

    /** Fills as much of the buffer as the reply has from an offset on. */
    void read(long offset, ByteBuffer into) throws IOException {
        while (into.hasRemaining()) {
            if (reply.read(into, offset + into.position()) < 0) {
                throw new EOFException("the reply has been cut short");
            }
        }
    }

    /** Work that is running goes on until it next writes, and keeps its place so long. May be called more than once. */
    synchronized void close() {
        if (!closed) {
            closed = true;
            quietly(reply);
            if (!running) {
                deleteBody();
                freePlace.run();
            }
        }
    }

    private Response run() {
        try {
            OutputStream out = new BufferedOutputStream(space.streamTo(reply), BUFFER_BYTES);
            boolean succeeded = task.work().run(assignment, out);
            out.flush();
            Response head = Response.of(
                    succeeded ? HttpResponseStatus.OK : HttpResponseStatus.CONFLICT, task.replyType(), new byte[0]);
            head.headers().set(HttpHeaderNames.CONTENT_LENGTH, reply.size());
            return head;
        } catch (RefusedException e) {
            return Response.refusal(e.result(), e.reason());
        } catch (IllegalArgumentException e) {
            return Response.refusal(Result.INVALID, String.valueOf(e.getMessage()));
        } catch (IOException | RuntimeException | OutOfMemoryError | StackOverflowError e) {
            return reply.isOpen() ? failure(task, e) : Response.refusal(Result.UNAVAILABLE, "the client has gone");
        } finally {
            endRun();
        }
    }

    private synchronized void endRun() {
        running = false;
        deleteBody();
        if (closed) {
            freePlace.run();
        }
    }

    private void deleteBody() {
        quietly(() -> Files.deleteIfExists(assignment.body()));
    }

    private static void quietly(Closeable file) {
        try {
            file.close();
        } catch (IOException e) {
            LOG.warn("A task's temporary file could not be deleted: {}", e.toString());
        }
    }
}
