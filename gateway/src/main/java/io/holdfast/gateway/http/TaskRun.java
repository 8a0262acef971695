package io.holdfast.gateway.http;

import io.holdfast.protocol.RefusedException;
import io.holdfast.protocol.message.Result;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.DefaultHttpContent;
import io.netty.handler.codec.http.DefaultLastHttpContent;
import io.netty.handler.codec.http.HttpContent;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaderValues;
import io.netty.handler.codec.http.HttpObject;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.LastHttpContent;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A task's request and reply, which are the last on their connection. Both pass through files in small parts, so neither
 * is ever in memory whole. Owned by the event loop.
 */
final class TaskRun {
    /** A body may take any time, if each so many bytes of it come within the stall timeout. */
    static final int PART_BYTES = 64 << 10;

    private final Task task;
    private final ArrayDeque<HttpObject> due = new ArrayDeque<>();
    private @Nullable TaskJob job;
    private long received;
    private boolean arriving = true;
    private boolean started;
    private boolean answered;
    private long replyBytes;
    private long sentBytes;

    private TaskRun(Task task) {
        this.task = task;
    }

    static TaskRun of(Task task, HttpRequest head, TaskJob job) {
        TaskRun run = new TaskRun(task);
        run.job = job;
        if (HttpUtil.is100ContinueExpected(head)) {
            run.due.add(new DefaultFullHttpResponse(HttpVersion.HTTP_1_1, HttpResponseStatus.CONTINUE));
        }
        return run;
    }

    static TaskRun refused(Task task, Response refusal) {
        TaskRun run = new TaskRun(task);
        run.answer(refusal);
        return run;
    }

    boolean isArriving() {
        return arriving;
    }

    /** Takes what follows the head, and returns whether that earns the client more time. */
    boolean receive(HttpObject part) {
        long before = received;
        if (arriving && part.decoderResult().isFailure()) {
            arriving = false;
            answer(Response.refusal(Result.INVALID, "the body is cut short, or its chunks are malformed"));
        } else if (arriving && part instanceof HttpContent content) {
            received += content.content().readableBytes();
            keep(content.content());
            // A refused body is read on, within reason, because closing on unread bytes can destroy the refusal.
            arriving = !(part instanceof LastHttpContent) && received <= 2 * task.maxBodyBytes();
        }
        return !answered && received / PART_BYTES > before / PART_BYTES;
    }

    /** Starts the work if the whole body is there. {@code whenDone} must bring its answer to {@link #answer}. */
    boolean start(Consumer<Response> whenDone) {
        if (job == null || arriving || started) {
            return false;
        }
        started = true;
        job.start(whenDone);
        return true;
    }

    void answer(Response response) {
        if (answered) {
            return;
        }
        answered = true;
        HttpResponse head = response.head();
        head.headers().set(HttpHeaderNames.CONNECTION, HttpHeaderValues.CLOSE);
        due.add(head);
        replyBytes = response.body().hasRemaining() ? 0 : HttpUtil.getContentLength(head);
        if (replyBytes == 0) {
            due.add(new DefaultLastHttpContent(Unpooled.wrappedBuffer(response.body())));
            close();
        }
    }

    /** What is to be sent next, if anything is just now. */
    @Nullable
    HttpObject nextPart() {
        if (!due.isEmpty() || job == null || sentBytes == replyBytes) {
            return due.poll();
        }
        ByteBuffer part = ByteBuffer.allocate((int) Math.min(PART_BYTES, replyBytes - sentBytes));
        try {
            job.read(sentBytes, part);
        } catch (IOException e) {
            // The head has left, so the client can be told only by a body that is shorter than it said.
            TaskJob.failure(task, e);
            close();
            return null;
        }
        sentBytes += part.flip().remaining();
        if (sentBytes < replyBytes) {
            return new DefaultHttpContent(Unpooled.wrappedBuffer(part));
        }
        close();
        return new DefaultLastHttpContent(Unpooled.wrappedBuffer(part));
    }

    boolean isOver() {
        return job == null && !arriving && due.isEmpty();
    }

    void close() {
        if (job != null) {
            job.close();
            job = null;
        }
    }

    private void keep(ByteBuf content) {
        if (received > task.maxBodyBytes()) {
            answer(Tasks.tooLarge(task));
        } else if (job != null && content.isReadable()) {
            try {
                job.append(content);
            } catch (RefusedException e) {
                answer(Response.refusal(e.result(), e.reason()));
            } catch (IOException e) {
                answer(TaskJob.failure(task, e));
            }
        }
    }
}
