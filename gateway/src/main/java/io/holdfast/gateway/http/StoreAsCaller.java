package io.holdfast.gateway.http;

import io.holdfast.protocol.PipelinedHoldfast;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.pipeline.Exchange;
import io.holdfast.protocol.pipeline.Pipeline;

/** The store under one token, so that its role binds each command and the ledger names its holder. */
final class StoreAsCaller extends PipelinedHoldfast {
    StoreAsCaller(Pipeline engine, String sha256) {
        super(new Signing(engine, Text.of(sha256)));
    }

    private record Signing(Pipeline engine, Text credential) implements Pipeline {
        @Override
        public boolean offer(Exchange exchange) {
            return engine.offer(new Signed(exchange, credential));
        }

        @Override
        public boolean isOwnThread() {
            return engine.isOwnThread();
        }

        @Override
        public void close() {
            // The engine is the server's.
        }
    }

    private static final class Signed extends Exchange {
        private final Exchange original;
        private final Text credential;

        Signed(Exchange original, Text credential) {
            this.original = original;
            this.credential = credential;
            requests().put(original.requests().bytes(), 0, original.requests().length());
        }

        @Override
        public Text credential() {
            return credential;
        }

        @Override
        public Object sender() {
            return original.sender();
        }

        @Override
        public int replyLimit() {
            return original.replyLimit();
        }

        @Override
        public void complete() {
            original.replies().put(replies().bytes(), 0, replies().length());
            original.complete();
        }
    }
}
