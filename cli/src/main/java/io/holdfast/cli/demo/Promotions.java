package io.holdfast.cli.demo;

import io.holdfast.protocol.Holdfast;
import io.holdfast.protocol.Reply;
import io.holdfast.protocol.message.Account;
import io.holdfast.protocol.message.Allocate;
import io.holdfast.protocol.message.GetCampaign;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.Receive;
import io.holdfast.protocol.message.ReportTraffic;
import io.holdfast.protocol.message.SetCampaign;
import io.holdfast.protocol.message.SetFloor;
import io.holdfast.protocol.message.SetLimit;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Three campaigns. The livestream sells earbuds far beyond its traffic and its quota, so a transfer is suggested. */
final class Promotions {
    private static final String FLASH = "flash-sale";
    private static final String LIVESTREAM = "livestream";
    private static final String MEMBERS = "members-week";
    private static final Map<String, Integer> VIEWS = Map.of(FLASH, 2600, LIVESTREAM, 1100, MEMBERS, 1500);

    /**
     * A campaign's share of a product.
     *
     * @param lot the quota that it is given at a time
     * @param low it is given more once it has no more than this
     * @param appeal its share of the campaigns' orders
     */
    private record Offer(String campaign, Product product, int lot, int low, int appeal) {}

    private static final List<Offer> OFFERS = List.of(
            new Offer(LIVESTREAM, Catalogue.EARBUDS, 300, 0, 8),
            new Offer(FLASH, Catalogue.EARBUDS, 2400, 1200, 2),
            new Offer(MEMBERS, Catalogue.EARBUDS, 900, 400, 1),
            new Offer(FLASH, Catalogue.AIR_FRYER, 1500, 700, 5),
            new Offer(MEMBERS, Catalogue.AIR_FRYER, 1000, 500, 3),
            new Offer(FLASH, Catalogue.SERUM, 1600, 700, 5),
            new Offer(LIVESTREAM, Catalogue.SERUM, 800, 400, 2),
            new Offer(MEMBERS, Catalogue.TEA, 1200, 500, 3),
            new Offer(LIVESTREAM, Catalogue.TEA, 800, 400, 2));
    private static final List<Offer> BY_APPEAL = OFFERS.stream()
            .flatMap(offer -> Collections.nCopies(offer.appeal(), offer).stream())
            .toList();

    private final Holdfast planning;
    private final Serials serials;

    Promotions(Holdfast planning, Serials serials) {
        this.planning = planning;
        this.serials = serials;
    }

    static OrderLine nextLine(Random random) {
        Offer offer = BY_APPEAL.get(random.nextInt(BY_APPEAL.size()));
        return offer.product().line(1).withCampaign(offer.campaign());
    }

    /** What the livestream's viewers order as it begins. */
    static List<OrderLine> openingRush() {
        return Collections.nCopies(210, Catalogue.EARBUDS.line(1).withCampaign(LIVESTREAM));
    }

    void open() {
        Instant start = Instant.now().truncatedTo(ChronoUnit.HOURS);
        planning.call(campaign(FLASH, start, Duration.ofHours(12))).value();
        planning.call(campaign(LIVESTREAM, start, Duration.ofHours(6))).value();
        planning.call(campaign(MEMBERS, start, Duration.ofDays(7))).value();
        OFFERS.forEach(offer -> allocate(offer).value());
        planning.call(SetFloor.of(MEMBERS, Catalogue.EARBUDS.sku(), 200)).value();
        planning.call(SetLimit.of("two-each").withCampaign(FLASH).withUnits(2L).withPerBuyer(true))
                .value();
    }

    void reportTraffic() {
        VIEWS.forEach((campaign, views) -> planning.call(ReportTraffic.of(serials.document("views"), campaign, views)));
    }

    void topUp() {
        for (Offer offer : OFFERS) {
            Reply<Account> account = planning.call(
                    GetCampaign.of(offer.campaign(), offer.product().sku()));
            if (account.isOk() && account.value().available() <= offer.low()) {
                allocate(offer);
            }
        }
    }

    private static SetCampaign campaign(String name, Instant start, Duration length) {
        return SetCampaign.of(name).withStartsAt(start).withEndsAt(start.plus(length));
    }

    /** The quota comes with its goods, so that general sale is left what it had. */
    private Reply<Account> allocate(Offer offer) {
        String sku = offer.product().sku();
        planning.call(Receive.of(serials.document("delivery"), sku, offer.lot()));
        return planning.call(Allocate.of(serials.document("quota"), offer.campaign(), sku, offer.lot()));
    }
}
