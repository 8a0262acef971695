package io.holdfast.example.shop;

import io.holdfast.protocol.Holdfast;
import io.holdfast.protocol.RefusedException;
import io.holdfast.protocol.message.Cancellation;
import io.holdfast.protocol.message.Confirmation;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.Reservation;
import io.holdfast.protocol.message.Stock;
import org.springframework.http.HttpStatus;
import org.springframework.http.ProblemDetail;
import org.springframework.util.Assert;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

/** The caller names the order, so every request can be repeated. Replies are records, which Jackson writes as they are. */
@RestController
class OrderController {
    private final Holdfast shop;

    record Basket(String sku, int quantity) {
        Basket {
            Assert.notNull(sku, "sku is required");
        }
    }

    OrderController(Holdfast shop) {
        this.shop = shop;
    }

    @GetMapping("/stock/{sku}")
    Stock stock(@PathVariable String sku) {
        return shop.getStock(sku).value();
    }

    @PutMapping("/orders/{order}")
    Reservation hold(@PathVariable String order, @RequestBody Basket basket) {
        return shop.reserve(order, OrderLine.of(basket.sku(), basket.quantity()))
                .value();
    }

    @PutMapping("/orders/{order}/payment")
    Confirmation pay(@PathVariable String order) {
        return shop.confirm(order).value();
    }

    @DeleteMapping("/orders/{order}")
    Cancellation cancel(@PathVariable String order) {
        return shop.cancel(order).value();
    }

    @ExceptionHandler
    ProblemDetail refused(RefusedException refusal) {
        HttpStatus status =
                switch (refusal.result()) {
                    case INVALID -> HttpStatus.BAD_REQUEST;
                    case UNKNOWN_SKU, UNKNOWN_ORDER -> HttpStatus.NOT_FOUND;
                    // These tell the caller to send the same request again.
                    case OUTCOME_UNKNOWN, UNAVAILABLE, CAPACITY, DISK_FULL -> HttpStatus.SERVICE_UNAVAILABLE;
                    // It is this application's token that is wrong, and not the caller's.
                    case UNAUTHENTICATED, FORBIDDEN -> HttpStatus.INTERNAL_SERVER_ERROR;
                    default -> HttpStatus.CONFLICT;
                };
        ProblemDetail problem = ProblemDetail.forStatusAndDetail(status, refusal.reason());
        problem.setTitle(refusal.result().name());
        return problem;
    }
}
