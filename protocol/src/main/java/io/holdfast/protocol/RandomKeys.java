package io.holdfast.protocol;

import java.security.SecureRandom;
import java.util.Base64;
import java.util.concurrent.atomic.AtomicLong;

/** Keys for writes whose caller gave none. */
final class RandomKeys {
    private static final String PREFIX = randomPrefix();
    private static final AtomicLong COUNT = new AtomicLong();

    private RandomKeys() {}

    static String next() {
        return PREFIX + Long.toString(COUNT.getAndIncrement(), Character.MAX_RADIX);
    }

    private static String randomPrefix() {
        byte[] random = new byte[10];
        new SecureRandom().nextBytes(random);
        return Base64.getUrlEncoder().withoutPadding().encodeToString(random);
    }
}
