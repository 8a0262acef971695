package io.holdfast.gateway;

import io.holdfast.protocol.AccessTokens;
import io.netty.buffer.ByteBufAllocator;
import io.netty.channel.Channel;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.handler.codec.DecoderException;
import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslContextBuilder;
import io.netty.handler.ssl.SslHandler;
import io.netty.handler.ssl.SslProvider;
import io.netty.handler.ssl.util.FingerprintTrustManagerFactory;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;

/** A certificate chain and its private key, for TLS 1.2 and 1.3. */
public final class ServerCertificate {
    /** A handshake takes milliseconds and any stranger can start one, so they run away from the engine's thread. */
    private static final Executor HANDSHAKES =
            Executors.newSingleThreadExecutor(new DefaultThreadFactory("holdfast-tls", true));

    private final SslContext context;
    private final String sha256;

    private ServerCertificate(SslContext context, String sha256) {
        this.context = context;
        this.sha256 = sha256;
    }

    /** Both files are PEM, and the key is unencrypted PKCS#8. */
    public static ServerCertificate read(Path chain, Path key) throws IOException {
        byte[] chainBytes = Files.readAllBytes(chain);
        if (!Files.readString(key, StandardCharsets.ISO_8859_1).contains("BEGIN PRIVATE KEY")) {
            throw new IOException(key
                    + " is not an unencrypted PKCS#8 key; convert it with: openssl pkcs8 -topk8 -nocrypt -in " + key);
        }
        try {
            Certificate leaf =
                    CertificateFactory.getInstance("X.509").generateCertificate(new ByteArrayInputStream(chainBytes));
            SslContext context = SslContextBuilder.forServer(chain.toFile(), key.toFile())
                    .sslProvider(SslProvider.JDK)
                    .protocols("TLSv1.3", "TLSv1.2")
                    .build();
            ServerCertificate certificate = new ServerCertificate(context, AccessTokens.sha256(leaf.getEncoded()));
            if (!certificate.shakesHandsWithItself()) {
                throw new IOException(key + " is not the key of the first certificate in " + chain);
            }
            return certificate;
        } catch (CertificateException e) {
            throw new IOException(chain + " is not a PEM certificate: " + e.getMessage(), e);
        }
    }

    /** Of the server's own certificate, for clients that pin it. */
    public String sha256() {
        return sha256;
    }

    SslHandler newHandler(Channel channel) {
        return context.newHandler(channel.alloc(), HANDSHAKES);
    }

    /** A wrong key would otherwise show only in the clients' logs. */
    private boolean shakesHandsWithItself() throws IOException {
        SslHandler client = SslContextBuilder.forClient()
                .trustManager(FingerprintTrustManagerFactory.builder("SHA-256")
                        .fingerprints(sha256)
                        .build())
                .endpointIdentificationAlgorithm(null)
                .build()
                .newHandler(ByteBufAllocator.DEFAULT);
        EmbeddedChannel from = new EmbeddedChannel(client);
        EmbeddedChannel to = new EmbeddedChannel(context.newHandler(ByteBufAllocator.DEFAULT));
        try {
            while (!client.handshakeFuture().isDone()
                    && !(from.outboundMessages().isEmpty()
                            && to.outboundMessages().isEmpty())) {
                pass(from, to);
                pass(to, from);
            }
            return client.handshakeFuture().isSuccess();
        } catch (DecoderException e) {
            return false;
        }
    }

    private static void pass(EmbeddedChannel from, EmbeddedChannel to) {
        for (Object bytes = from.readOutbound(); bytes != null; bytes = from.readOutbound()) {
            to.writeInbound(bytes);
        }
    }
}
