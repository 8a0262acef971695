package io.holdfast.example.shop;

import io.holdfast.protocol.Holdfast;
import io.holdfast.protocol.Reply;
import io.holdfast.protocol.message.Status;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.stereotype.Component;

/** Up while the store answers and takes writes. A halt is an operator's choice, and leaves payments working. */
@Component
class HoldfastHealthIndicator implements HealthIndicator {
    private final Holdfast shop;

    HoldfastHealthIndicator(Holdfast shop) {
        this.shop = shop;
    }

    @Override
    public Health health() {
        Reply<Status> reply = shop.getStatus();
        if (!reply.isOk()) {
            return Health.down().withDetail("cause", reply.message()).build();
        }
        Status status = reply.value();
        return (status.diskFull() ? Health.down() : Health.up())
                .withDetail("diskFull", status.diskFull())
                .withDetail("halted", status.halted())
                .build();
    }
}
