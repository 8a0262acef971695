package io.holdfast.engine.rules.campaigns;

import static io.holdfast.engine.memory.Table.NONE;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.state.Accounts;
import io.holdfast.engine.state.Campaigns;
import io.holdfast.engine.state.Setting;
import io.holdfast.engine.state.Settings;
import io.holdfast.protocol.codec.Absent;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.agrona.collections.IntArrayList;

/** How one SKU's recent demand is spread over its open campaigns, against their traffic; and what should move. Reusable. */
public final class Skew {
    private static final int EVEN = 100;
    private static final int MAX_UNITS = 1_000_000_000;

    /** A transfer between two accounts. */
    public record Suggestion(int from, int to, int units) {}

    private final Decision decision;
    private final Accounts accounts;
    private final Campaigns campaigns;
    private final Settings settings;
    private final IntArrayList open = new IntArrayList();
    private BigInteger allDemand = BigInteger.ZERO;
    private BigInteger allTraffic = BigInteger.ZERO;
    private long usualViews;

    public Skew(Decision decision) {
        this.decision = decision;
        accounts = decision.state().accounts();
        campaigns = decision.state().campaigns();
        settings = decision.state().settings();
    }

    /** A campaign that has reported no traffic is taken to have the average of those that have. */
    public Skew load(int sku) {
        decision.refused().flush();
        open.clear();
        allDemand = BigInteger.ZERO;
        BigInteger views = BigInteger.ZERO;
        int reporting = 0;
        for (int account = decision.state().skus().firstAccount(sku);
                account != NONE;
                account = accounts.nextOfSku(account)) {
            if (isOpen(account)) {
                open.addInt(account);
                allDemand = allDemand.add(BigInteger.valueOf(demand(account)));
                views = views.add(BigInteger.valueOf(views(account)));
                reporting += Long.signum(views(account));
            }
        }
        usualViews =
                reporting == 0 ? 1 : views.divide(BigInteger.valueOf(reporting)).longValue();
        allTraffic = views.add(BigInteger.valueOf(usualViews).multiply(BigInteger.valueOf(open.size() - reporting)));
        return this;
    }

    /** The open accounts that were loaded. */
    public int size() {
        return open.size();
    }

    public boolean hasDemand() {
        return allDemand.signum() > 0;
    }

    /** Absent for an account that is closed or no row, or if there is no demand. */
    public int percent(int account) {
        if (!hasDemand() || !isOpen(account)) {
            return Absent.INT;
        }
        BigInteger traffic = BigInteger.valueOf(views(account) > 0 ? views(account) : usualViews);
        return BigInteger.valueOf(demand(account))
                .multiply(allTraffic)
                .multiply(BigInteger.valueOf(EVEN))
                .divide(allDemand.multiply(traffic))
                .min(BigInteger.valueOf(Integer.MAX_VALUE))
                .intValue();
    }

    /**
     * Each fast account, fastest first, is topped up to what it would sell in the restock response time, from the slow
     * ones with the most to spare. With {@code automatic}, only among campaigns that allow it.
     */
    public List<Suggestion> suggestions(boolean automatic) {
        List<Integer> willing = open.stream()
                .filter(account -> hasDemand() && (!automatic || campaigns.autoTransfer(accounts.campaign(account))))
                .toList();
        Iterator<Integer> slow = ranked(
                        willing.stream().filter(account -> percent(account) < EVEN && spare(account) > 0), this::spare)
                .iterator();
        List<Suggestion> suggestions = new ArrayList<>();
        int source = NONE;
        long spare = 0;
        for (int fast : ranked(willing.stream().filter(account -> percent(account) > EVEN), this::percent)) {
            for (long need = Math.min(need(fast), MAX_UNITS); need > 0 && (spare > 0 || slow.hasNext()); ) {
                if (spare == 0) {
                    source = slow.next();
                    spare = spare(source);
                }
                int units = (int) Math.min(need, spare);
                suggestions.add(new Suggestion(source, fast, units));
                need -= units;
                spare -= units;
            }
        }
        return suggestions;
    }

    private List<Integer> ranked(Stream<Integer> some, ToLongFunction<Integer> figure) {
        return some.sorted(Comparator.comparingLong(figure).reversed().thenComparingInt(accounts::campaign))
                .toList();
    }

    private long need(int account) {
        return overResponseTime(demand(account), settings.get(Setting.SKEW_WINDOW_SECONDS))
                - accounts.available(account);
    }

    private long spare(int account) {
        return accounts.available(account)
                - Math.max(accounts.floor(account), overResponseTime(accounts.peak(account), 60));
    }

    private long overResponseTime(long units, long inSeconds) {
        return (Math.min(units, MAX_UNITS) * settings.get(Setting.RESTOCK_RESPONSE_SECONDS) + inSeconds - 1)
                / inSeconds;
    }

    private boolean isOpen(int account) {
        return campaigns.isOpen(accounts.campaign(account), decision.nowMs());
    }

    private long demand(int account) {
        return accounts.recentDemand(account, decision.nowMs());
    }

    private long views(int account) {
        return campaigns.recentViews(accounts.campaign(account), decision.nowMs());
    }
}
