package io.holdfast.gateway.http;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.holdfast.gateway.Connection;
import io.holdfast.gateway.Connections;
import io.holdfast.gateway.json.JsonCall;
import io.holdfast.protocol.codec.Frames;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.pipeline.Backend;
import io.holdfast.sbe.InvalidJsonException;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.DefaultHttpContent;
import io.netty.handler.codec.http.EmptyHttpHeaders;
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
import io.netty.util.ReferenceCountUtil;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A connection to the HTTP door. Its requests are answered one at a time, in order. */
final class HttpConnection extends Connection {
    /** A refused body is read to its end, up to this, because closing on unread bytes can destroy the refusal. */
    private static final int MAX_IGNORED_BYTES = 16 << 20;

    // What a call may cost in memory once it is answered: a read's reply can be large however small the read.
    private static final int READ_BYTES = 256 << 10;
    private static final int WRITE_GROWTH = 16;

    private static final int REQUEST_OVERHEAD_BYTES = 1 << 10;
    private static final int WRITE_BYTES = 64 << 10;

    private final Routes routes;
    private final ArrayDeque<Request> waiting = new ArrayDeque<>();
    private @Nullable Request arriving;
    private @Nullable EventStream stream;
    private @Nullable TaskRun task;
    private boolean streamRests;
    private long waitingBytes;
    private long unparsedBytes;
    private boolean continueIsDue;

    // Once a request is the last, no later one is taken, and the connection closes when that has arrived and is
    // answered.
    private boolean lastIsQueued;
    private boolean lastIsAnswered;

    HttpConnection(Channel channel, Connections connections, Routes routes) {
        super(channel, connections);
        this.routes = routes;
    }

    /** Goes before the codec, which says nothing of a head that never ends. */
    ChannelHandler byteCounter() {
        return new ChannelInboundHandlerAdapter() {
            @Override
            public void channelRead(ChannelHandlerContext context, Object bytes) {
                if (!isInMidRequest() && channel.isWritable()) {
                    progressed();
                }
                unparsedBytes += ((ByteBuf) bytes).readableBytes();
                context.fireChannelRead(bytes);
                regulate();
            }
        };
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        try {
            unparsedBytes = 0;
            if (!isClosed()) {
                take((HttpObject) message);
            }
        } finally {
            ReferenceCountUtil.release(message);
        }
    }

    private void take(HttpObject part) {
        if (task != null) {
            if (task.receive(part)) {
                progressed();
            }
        } else if (part.decoderResult().isFailure()) {
            arriving = null;
            enqueue(new Request(
                    new Route.Fixed(Response.malformed(part.decoderResult().cause())), false));
        } else if (part instanceof HttpRequest head) {
            begin(head);
        } else if (part instanceof HttpContent content && arriving != null) {
            arriving.append(content.content());
            boolean ended = part instanceof LastHttpContent || arriving.length() > MAX_IGNORED_BYTES;
            if (ended && arriving.length() <= Frames.MAX_REQUEST_BYTES) {
                enqueue(arriving);
            } else if (arriving.length() > Frames.MAX_REQUEST_BYTES) {
                enqueue(new Request(arriving.route(), false));
            }
            arriving = ended ? null : arriving;
            continueIsDue = false;
        }
    }

    private void begin(HttpRequest head) {
        if (lastIsQueued) {
            return;
        }
        long length = HttpUtil.getContentLength(head, 0L);
        Route route = routes.of(head);
        if (route instanceof Route.Call
                || route instanceof Route.Stream
                || (route instanceof Route.Deferred deferred && deferred.showedToken())) {
            recognised();
        }
        if (route instanceof Route.Work work) {
            recognised();
            task = work.run();
            return;
        }
        // A probe is told that its connection ends, before the time for a token runs out under a later request.
        // After a POST of no stated length, what follows could be its body.
        boolean isLast = isStrangerForLong() || Routes.lacksLength(head) || route instanceof Route.Stream;
        arriving = new Request(route, HttpUtil.isKeepAlive(head) && !isLast);
        arriving.expect(length);
        boolean waitsForContinue = HttpUtil.is100ContinueExpected(head);
        continueIsDue = waitsForContinue && arriving.route() instanceof Route.Call;
        if (!continueIsDue && (waitsForContinue || length > Frames.MAX_REQUEST_BYTES)) {
            enqueue(new Request(arriving.route(), false));
        }
    }

    private void enqueue(Request request) {
        if (!lastIsQueued) {
            waiting.add(request);
            waitingBytes += request.heldBytes() + REQUEST_OVERHEAD_BYTES;
            lastIsQueued = !request.keepAlive();
        }
    }

    @Override
    protected boolean startNext() {
        if (stream != null) {
            return !streamRests && !mustWait() && readOn(stream);
        } else if (waiting.isEmpty() && task != null) {
            return advance(task);
        } else if (waiting.isEmpty()) {
            idle();
            return false;
        }
        if (!(waiting.element().route() instanceof Route.Fixed) && mustWait()) {
            return false;
        }
        Request request = waiting.remove();
        waitingBytes -= request.heldBytes() + REQUEST_OVERHEAD_BYTES;
        try {
            start(request);
        } catch (InvalidJsonException e) {
            respond(Response.refusal(Result.INVALID, requireNonNull(e.getMessage())), request.keepAlive());
        }
        return true;
    }

    private void idle() {
        if (continueIsDue) {
            continueIsDue = false;
            var unused = channel.writeAndFlush(
                    new DefaultFullHttpResponse(HttpVersion.HTTP_1_1, HttpResponseStatus.CONTINUE),
                    channel.voidPromise());
        } else if (lastIsAnswered && arriving == null) {
            close();
        }
    }

    private void start(Request request) throws InvalidJsonException {
        boolean keepAlive = request.keepAlive();
        if (request.route() instanceof Route.Fixed fixed) {
            respond(fixed.response(), keepAlive);
        } else if (request.route() instanceof Route.Call route) {
            JsonNode fields = route.query().isPresent() ? route.query().get() : request.fields(route.command());
            JsonCall call = new JsonCall(
                    route.command(),
                    fields,
                    route.credential(),
                    later(done -> respond(Response.reply(done), keepAlive)));
            offer(
                    route.backend(),
                    call,
                    route.command().kind().equals("read")
                            ? READ_BYTES
                            : WRITE_GROWTH * call.requests().length());
        } else if (request.route() instanceof Route.Stream route) {
            if (routes.openStream()) {
                stream = new EventStream(route);
            } else {
                refuseStream(Result.UNAVAILABLE, "the server has " + EventStream.MAX_OPEN + " streams open already");
            }
        } else if (request.route() instanceof Route.Deferred route) {
            enterEngine(route.showedToken() ? READ_BYTES : REQUEST_OVERHEAD_BYTES);
            route.source().start(later(answer -> respond(answer.get(), keepAlive)));
        }
    }

    private boolean advance(TaskRun run) {
        HttpObject part = run.nextPart();
        if (part != null) {
            sending(TaskRun.PART_BYTES);
            write(part);
            channel.flush();
            return true;
        } else if (run.start(later(run::answer))) {
            enterEngine(REQUEST_OVERHEAD_BYTES);
            return true;
        } else if (run.isOver()) {
            close();
        }
        return false;
    }

    private boolean readOn(EventStream feed) {
        try {
            offer(feed.backend(), feed.nextCall(later(call -> pass(feed, call))), READ_BYTES);
        } catch (InvalidJsonException e) {
            refuseStream(Result.INVALID, requireNonNull(e.getMessage()));
        }
        return true;
    }

    private void pass(EventStream feed, JsonCall call) {
        ObjectNode page = call.reply();
        if (!feed.hasBegun() && call.result() != Result.OK) {
            refuseStream(call.result(), page.path("message").asText());
            return;
        } else if (!feed.hasBegun()) {
            write(EventStream.head());
        }
        writeInParts(Unpooled.wrappedBuffer(feed.text(page).getBytes(StandardCharsets.UTF_8)));
        channel.flush();
        if (call.result() != Result.OK) {
            close();
        } else if (!page.path("more").asBoolean()) {
            streamRests = true;
            var unused = channel.eventLoop()
                    .schedule(
                            () -> {
                                streamRests = false;
                                proceed();
                            },
                            EventStream.REST_MS,
                            TimeUnit.MILLISECONDS);
        }
    }

    /** The connection closes once the refusal has left. This may run within the flush of an earlier reply, so not at once. */
    private void refuseStream(Result result, String message) {
        discard();
        respond(Response.refusal(result, message), false);
    }

    private void offer(Backend backend, JsonCall call, long bytes) {
        enterEngine(bytes);
        if (!backend.offer(call)) {
            call.reject("too many requests are in flight");
        }
    }

    /** Brings an answer from another thread to this one. */
    private <T> Consumer<T> later(Consumer<T> send) {
        return answer -> {
            try {
                channel.eventLoop().execute(() -> {
                    // A command counts even if its sender has gone.
                    if (answer instanceof JsonCall call && stream == null) {
                        count(call);
                    }
                    if (!isClosed()) {
                        send.accept(answer);
                    }
                    leaveEngine();
                });
            } catch (RejectedExecutionException e) {
                // The door has closed, and the connection with it.
            }
        };
    }

    private void respond(Response response, boolean keepAlive) {
        HttpResponse head = response.head();
        head.headers()
                .set(HttpHeaderNames.CONNECTION, keepAlive ? HttpHeaderValues.KEEP_ALIVE : HttpHeaderValues.CLOSE);
        ByteBuf body = Unpooled.wrappedBuffer(response.body());
        sending(body.readableBytes());
        if (body.readableBytes() <= WRITE_BYTES) {
            write(new DefaultFullHttpResponse(
                    head.protocolVersion(), head.status(), body, head.headers(), EmptyHttpHeaders.INSTANCE));
        } else {
            write(head);
            writeInParts(body);
            write(LastHttpContent.EMPTY_LAST_CONTENT);
        }
        lastIsAnswered = !keepAlive;
        channel.flush();
    }

    /** Only small buffers show a slow reader's progress. */
    private void writeInParts(ByteBuf body) {
        sending(body.readableBytes());
        while (body.isReadable()) {
            write(new DefaultHttpContent(body.readRetainedSlice(Math.min(body.readableBytes(), WRITE_BYTES))));
        }
    }

    private void write(HttpObject part) {
        var unused = channel.write(part, channel.voidPromise());
    }

    @Override
    protected long heldBytes() {
        return waitingBytes + unparsedBytes + (arriving == null ? 0 : arriving.heldBytes());
    }

    @Override
    protected boolean hasEnough() {
        return waiting.size() > 1;
    }

    @Override
    protected boolean isInMidRequest() {
        return task != null ? task.isArriving() : arriving != null || unparsedBytes > 0;
    }

    /** Longer than proxies keep theirs. It also ends half a head that came in one read with the request before it. */
    @Override
    protected long idleTimeouts() {
        return 30;
    }

    @Override
    protected void refuseAndClose(Result result, String message) {
        respond(Response.refusal(result, message), false);
        close();
    }

    @Override
    protected void discard() {
        if (stream != null) {
            stream = null;
            routes.closeStream();
        }
        if (task != null) {
            task.close();
        }
        waiting.clear();
        waitingBytes = 0;
        arriving = null;
    }
}
