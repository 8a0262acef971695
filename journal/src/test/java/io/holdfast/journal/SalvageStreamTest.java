package io.holdfast.journal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SalvageStreamTest {
    private static final int PAGE = 4096;

    /** A file whose second page gives an error, as Linux does: after a short read up to it. */
    private record BadSector(SeekableByteChannel file) implements InvocationHandler {
        @Override
        public Object invoke(Object proxy, Method method, Object[] arguments) throws Exception {
            if (method.getName().equals("read") && file.position() < 2 * PAGE) {
                if (file.position() >= PAGE) {
                    throw new IOException("Input/output error");
                }
                ByteBuffer buffer = (ByteBuffer) arguments[0];
                buffer.limit(Math.min(buffer.limit(), buffer.position() + PAGE - (int) file.position()));
            }
            Object result = method.invoke(file, arguments);
            return result == file ? proxy : result;
        }
    }

    @Test
    void aBadPageIsNamedAndCostsOnlyItself(@TempDir Path folder) throws IOException {
        byte[] bytes = new byte[3 * PAGE + 5];
        new Random(1).nextBytes(bytes);
        Path file = Files.write(folder.resolve("segment"), bytes);
        Object failing = Proxy.newProxyInstance(
                null, new Class<?>[] {SeekableByteChannel.class}, new BadSector(Files.newByteChannel(file)));

        try (SalvageStream in = new SalvageStream((SeekableByteChannel) failing, file)) {
            Arrays.fill(bytes, PAGE, 2 * PAGE, (byte) 0);
            assertThat(in.readAllBytes()).isEqualTo(bytes);
            assertThat(in.firstFault().orElseThrow())
                    .hasMessage(file + " cannot be read at byte 4096: Input/output error");
        }
    }
}
