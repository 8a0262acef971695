package io.holdfast.engine.model;

import io.holdfast.protocol.message.AcceptSuggestion;
import io.holdfast.protocol.message.Account;
import io.holdfast.protocol.message.Allocate;
import io.holdfast.protocol.message.Campaign;
import io.holdfast.protocol.message.Command;
import io.holdfast.protocol.message.Deallocate;
import io.holdfast.protocol.message.Done;
import io.holdfast.protocol.message.GetCampaign;
import io.holdfast.protocol.message.LimitPage;
import io.holdfast.protocol.message.LimitSummary;
import io.holdfast.protocol.message.ListLimits;
import io.holdfast.protocol.message.ListSuggestions;
import io.holdfast.protocol.message.OrderState;
import io.holdfast.protocol.message.QuotaTransfer;
import io.holdfast.protocol.message.RemoveLimit;
import io.holdfast.protocol.message.ReportTraffic;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.SetCampaign;
import io.holdfast.protocol.message.SetFloor;
import io.holdfast.protocol.message.SetLimit;
import io.holdfast.protocol.message.Suggestion;
import io.holdfast.protocol.message.SuggestionPage;
import io.holdfast.protocol.message.TransferQuota;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** Section 4 of the rules. */
abstract class NaiveCampaigns extends NaiveBooks {
    private static final long MINUTE = 60_000;

    final Map<String, Sale> campaigns = new LinkedHashMap<>();
    final Map<String, Cap> limits = new TreeMap<>();

    record Mark(long at, long units) {}

    static final class Sale {
        final String name;
        final Map<String, Quota> quotas = new HashMap<>();
        final List<Mark> views = new ArrayList<>();
        Instant startsAt;
        Instant endsAt;
        boolean auto;
        boolean ended;

        Sale(String name) {
            this.name = name;
        }

        Quota of(String sku) {
            return quotas.computeIfAbsent(sku, unused -> new Quota(this, sku));
        }
    }

    static final class Quota {
        final Sale sale;
        final String sku;
        final List<Mark> demand = new ArrayList<>();
        final Map<Long, Long> reservedByMinute = new HashMap<>();
        long units;
        long lent;
        int floor;
        long skewedSince;

        Quota(Sale sale, String sku) {
            this.sale = sale;
            this.sku = sku;
        }
    }

    static final class Cap {
        final SetLimit terms;
        long units;

        Cap(SetLimit terms) {
            this.terms = terms;
        }
    }

    /** Null for a command that is not of this section. */
    Object decideOnCampaigns(Command<?> any) {
        if (any instanceof SetCampaign command) {
            return setCampaign(command);
        } else if (any instanceof Allocate command) {
            Sale sale = receiver(campaign(command.sku(), command.campaign()));
            require(unclaimed(command.sku()) >= command.quantity(), Result.OUT_OF_STOCK);
            sale.of(command.sku()).units += command.quantity();
            return account(sale, command.sku());
        } else if (any instanceof Deallocate command) {
            Sale sale = campaign(command.sku(), command.campaign());
            require(available(sale, command.sku()) >= command.quantity(), Result.QUOTA_EXHAUSTED);
            sale.of(command.sku()).units -= command.quantity();
            return account(sale, command.sku());
        } else if (any instanceof SetFloor command) {
            campaign(command.sku(), command.campaign()).of(command.sku()).floor = command.units();
            return account(campaigns.get(command.campaign()), command.sku());
        } else if (any instanceof TransferQuota command) {
            Sale from = campaign(command.sku(), command.from());
            Sale to = receiver(campaign(command.sku(), command.to()));
            require(available(from, command.sku()) >= command.quantity(), Result.QUOTA_EXHAUSTED);
            require(
                    available(from, command.sku()) - command.quantity() >= from.of(command.sku()).floor,
                    Result.BELOW_FLOOR);
            return move(new Suggestion(command.sku(), from.name, to.name, command.quantity(), 0));
        } else if (any instanceof AcceptSuggestion command) {
            campaign(command.sku(), command.from());
            receiver(campaign(command.sku(), command.to()));
            return move(suggestions(command.sku(), false).stream()
                    .filter(each ->
                            each.from().equals(command.from()) && each.to().equals(command.to()))
                    .findFirst()
                    .orElseThrow(() -> new Refuse(Result.NOT_SUGGESTED, List.of())));
        } else if (any instanceof ReportTraffic command) {
            campaign(null, command.campaign()).views.add(new Mark(now, command.views()));
            return new Done();
        } else if (any instanceof SetLimit command) {
            return setLimit(command);
        } else if (any instanceof RemoveLimit command) {
            require(limits.remove(command.limit()) != null, Result.UNKNOWN_LIMIT);
            return new Done();
        } else if (any instanceof GetCampaign command) {
            return account(campaign(command.sku(), command.campaign()), command.sku());
        } else if (any instanceof ListSuggestions command) {
            return new SuggestionPage(null, suggestions(known(command.sku()), false));
        }
        return any instanceof ListLimits
                ? new LimitPage(
                        null, limits.values().stream().map(this::summary).toList())
                : null;
    }

    private Campaign setCampaign(SetCampaign command) {
        Sale sale = campaigns.getOrDefault(command.campaign(), new Sale(command.campaign()));
        Instant startsAt = or(command.startsAt(), sale.startsAt);
        Instant endsAt = or(command.endsAt(), sale.endsAt);
        require(startsAt == null || endsAt == null || endsAt.isAfter(startsAt), Result.INVALID);
        sale.startsAt = startsAt;
        sale.endsAt = endsAt;
        sale.auto = or(command.autoTransfer(), sale.auto);
        campaigns.put(sale.name, sale);
        return new Campaign(sale.name, startsAt, endsAt, isOpen(sale), sale.auto);
    }

    private Done setLimit(SetLimit command) {
        Cap cap = limits.getOrDefault(command.limit(), new Cap(command));
        SetLimit old = cap.terms;
        require(
                old.units() != null && (old.sku() != null || old.category() != null || old.campaign() != null),
                Result.INVALID);
        require(command.sku() == null || products.containsKey(command.sku()), Result.UNKNOWN_SKU);
        require(command.campaign() == null || campaigns.containsKey(command.campaign()), Result.UNKNOWN_CAMPAIGN);
        for (Function<SetLimit, Object> field : List.<Function<SetLimit, Object>>of(
                SetLimit::sku, SetLimit::category, SetLimit::campaign, SetLimit::periodSeconds)) {
            require(field.apply(command) == null || field.apply(command).equals(field.apply(old)), Result.CONFLICT);
        }
        require(command.perBuyer() == null || command.perBuyer() == is(old.perBuyer()), Result.CONFLICT);
        cap.units = or(command.units(), cap.units);
        limits.put(command.limit(), cap);
        return new Done();
    }

    List<Cap> limitsOn(String sku, String campaign) {
        return limits.values().stream()
                .filter(cap -> (cap.terms.sku() == null || cap.terms.sku().equals(sku))
                        && (cap.terms.campaign() == null || cap.terms.campaign().equals(campaign))
                        && (cap.terms.category() == null || cap.terms.category().equals(products.get(sku).category)))
                .toList();
    }

    /** What a lot that is taken now is marked with. */
    Object charge(Cap cap) {
        return List.of(cap, cap.terms.periodSeconds() == null ? 0 : now / 1000 / cap.terms.periodSeconds());
    }

    /** Of one buyer, or with null of all. */
    long used(Cap cap, String buyer) {
        return counted()
                .filter(lot -> lot.charges.contains(charge(cap)) && (buyer == null || buyer.equals(lot.order.buyer())))
                .mapToLong(Lot::counted)
                .sum();
    }

    private LimitSummary summary(Cap cap) {
        SetLimit terms = cap.terms;
        return new LimitSummary(
                terms.limit(),
                terms.sku(),
                terms.category(),
                terms.campaign(),
                cap.units,
                is(terms.perBuyer()),
                terms.periodSeconds(),
                used(cap, null));
    }

    private Stream<Lot> counted() {
        return Stream.concat(queue.stream().filter(lot -> lot.sold == 0), sales.stream());
    }

    private long total(Sale sale, String sku, ToIntFunction<Lot> figure) {
        Predicate<Lot> isOfIt = lot -> lot.sku.equals(sku) && sale.name.equals(lot.terms.campaign());
        return counted().filter(isOfIt).mapToLong(figure::applyAsInt).sum();
    }

    long available(Sale sale, String sku) {
        return sale.quotas.containsKey(sku) ? sale.of(sku).units - total(sale, sku, Lot::counted) : 0;
    }

    long setAside(String sku) {
        Collection<Sale> all = campaigns.values();
        return all.stream().mapToLong(sale -> available(sale, sku)).sum();
    }

    long unclaimed(String sku) {
        return Math.max(free(sku) - setAside(sku), 0);
    }

    boolean isOpen(Sale sale) {
        return (sale.startsAt == null || sale.startsAt.toEpochMilli() <= now) && !hasEnded(sale);
    }

    /** Notes units that a lot has just taken from its campaign. */
    void draw(Lot lot) {
        Quota quota = campaigns.get(lot.terms.campaign()).of(lot.sku);
        long lacking = Math.max(-available(quota.sale, lot.sku), 0);
        quota.units += lacking;
        quota.lent += lacking;
        quota.reservedByMinute.merge(now / MINUTE, (long) lot.open, Long::sum);
        noteDemand(quota, lot.open);
    }

    /** Follows the release of units: quota that was only lent goes back. */
    void repay(Lot lot, int units) {
        if (lot.terms.campaign() != null) {
            Quota quota = campaigns.get(lot.terms.campaign()).of(lot.sku);
            long back = quota.sale.ended ? units : Math.min(units, quota.lent);
            quota.units -= back;
            quota.lent = Math.max(quota.lent - back, 0);
        }
    }

    void noteDemand(Quota quota, long units) {
        quota.demand.add(new Mark(now, units));
        Product product = products.get(quota.sku);
        if (units > 0 && quota.sale.auto && product.skewCheckAt == 0) {
            product.skewCheckAt = now + 10_000;
        }
    }

    void returnUnsoldQuota() {
        campaigns.values().forEach(sale -> sale.ended = hasEnded(sale));
        campaigns.values().stream()
                .filter(this::hasEnded)
                .forEach(sale -> sale.quotas.values().forEach(quota -> quota.units -= available(sale, quota.sku)));
    }

    void transferAutomatically(Product product) {
        if (product.skewCheckAt == 0 || product.skewCheckAt > now) {
            return;
        }
        for (Sale sale : campaigns.values().stream()
                .filter(each -> each.quotas.containsKey(product.sku))
                .toList()) {
            Quota quota = sale.of(product.sku);
            boolean above = sale.auto && or(skew(sale, product.sku), 0) > 150;
            quota.skewedSince = !above ? 0 : quota.skewedSince == 0 ? now : quota.skewedSince;
        }
        suggestions(product.sku, true).stream()
                .filter(each -> {
                    Quota quota = campaigns.get(each.to()).of(product.sku);
                    return quota.skewedSince != 0
                            && now - quota.skewedSince >= 15_000
                            && 10 * available(quota.sale, product.sku) < Math.max(quota.units, 1);
                })
                .toList()
                .forEach(each -> {
                    move(each);
                    reached("automatic transfer");
                });
        product.skewCheckAt = open(product.sku).stream().anyMatch(quota -> recent(quota.demand) > 0) ? now + 10_000 : 0;
    }

    private List<Suggestion> suggestions(String sku, boolean automatic) {
        List<Quota> willing = open(sku).stream()
                .filter(quota -> skew(quota.sale, sku) != null && (quota.sale.auto || !automatic))
                .toList();
        Map<Quota, Long> spare = new LinkedHashMap<>();
        ToLongFunction<Quota> toSpare = quota -> available(quota.sale, sku)
                - Math.max(
                        quota.floor,
                        5 * quota.reservedByMinute.values().stream().reduce(0L, Math::max));
        willing.stream()
                .filter(quota -> skew(quota.sale, sku) < 100)
                .sorted(Comparator.comparingLong(toSpare).reversed())
                .forEach(quota -> spare.put(quota, toSpare.applyAsLong(quota)));
        List<Suggestion> suggestions = new ArrayList<>();
        for (Quota fast : willing.stream()
                .filter(quota -> skew(quota.sale, sku) > 100)
                .sorted(Comparator.comparing(quota -> -skew(quota.sale, sku)))
                .toList()) {
            long need = recent(fast.demand) - available(fast.sale, sku);
            for (Map.Entry<Quota, Long> slow : spare.entrySet()) {
                long units = Math.min(need, slow.getValue());
                if (units > 0) {
                    suggestions.add(new Suggestion(
                            sku, slow.getKey().sale.name, fast.sale.name, (int) units, skew(fast.sale, sku)));
                    slow.setValue(slow.getValue() - units);
                    need -= units;
                }
            }
        }
        return suggestions;
    }

    private Integer skew(Sale sale, String sku) {
        List<Quota> open = open(sku);
        long demand = open.stream().mapToLong(quota -> recent(quota.demand)).sum();
        if (demand == 0 || !open.contains(sale.quotas.get(sku))) {
            return null;
        }
        long usual = (long) open.stream()
                .mapToLong(quota -> recent(quota.sale.views))
                .filter(views -> views > 0)
                .average()
                .orElse(1);
        ToLongFunction<Sale> traffic = each -> recent(each.views) > 0 ? recent(each.views) : usual;
        return (int) (100
                * recent(sale.of(sku).demand)
                * open.stream()
                        .mapToLong(quota -> traffic.applyAsLong(quota.sale))
                        .sum()
                / (demand * traffic.applyAsLong(sale)));
    }

    private List<Quota> open(String sku) {
        return campaigns.values().stream()
                .filter(sale -> isOpen(sale) && sale.quotas.containsKey(sku))
                .map(sale -> sale.of(sku))
                .toList();
    }

    private long recent(List<Mark> marks) {
        return marks.stream()
                .filter(mark -> mark.at() / MINUTE > now / MINUTE - 5)
                .mapToLong(Mark::units)
                .sum();
    }

    private QuotaTransfer move(Suggestion transfer) {
        Sale from = campaigns.get(transfer.from());
        Sale to = campaigns.get(transfer.to());
        from.of(transfer.sku()).units -= transfer.quantity();
        to.of(transfer.sku()).units += transfer.quantity();
        return new QuotaTransfer(transfer.quantity(), available(from, transfer.sku()), available(to, transfer.sku()));
    }

    private Account account(Sale sale, String sku) {
        Quota quota = sale.quotas.getOrDefault(sku, new Quota(sale, sku));
        long held = total(sale, sku, lot -> lot.order.state == OrderState.HELD ? lot.open : 0);
        long available = available(sale, sku);
        return new Account(
                sale.name,
                sku,
                quota.units,
                available,
                held,
                total(sale, sku, Lot::counted) - held,
                Math.min(available, free(sku)),
                quota.floor,
                skew(sale, sku));
    }

    Sale campaign(String sku, String name) {
        require(sku == null || products.containsKey(sku), Result.UNKNOWN_SKU);
        require(campaigns.containsKey(name), Result.UNKNOWN_CAMPAIGN);
        return campaigns.get(name);
    }

    private Sale receiver(Sale sale) {
        require(!hasEnded(sale), Result.CAMPAIGN_CLOSED);
        return sale;
    }

    private boolean hasEnded(Sale sale) {
        return sale.endsAt != null && sale.endsAt.toEpochMilli() <= now;
    }
}
