package io.holdfast.engine.state;

import io.holdfast.engine.memory.Arena;
import io.holdfast.engine.memory.Table;
import io.holdfast.engine.memory.TextHasher;
import io.holdfast.engine.memory.WindowColumn;
import io.holdfast.protocol.codec.Absent;

/** Flash sales, channels and livestreams. */
public final class Campaigns extends CampaignRows {
    /** The end of a campaign that has none. */
    public static final long ENDLESS = Long.MAX_VALUE;

    private final Settings settings;
    private final WindowColumn views = new WindowColumn(this, VIEWS);

    Campaigns(Arena arena, Table chunks, TextHasher hasher, Settings settings) {
        super(arena, chunks, hasher);
        this.settings = settings;
    }

    public boolean isOpen(int campaign, long nowMs) {
        return startsAt(campaign) <= nowMs && nowMs < endsAt(campaign);
    }

    /** Absent if none was given. */
    public long statedStart(int campaign) {
        return startsAt(campaign) == 0 ? Absent.LONG : startsAt(campaign);
    }

    public long statedEnd(int campaign) {
        return endsAt(campaign) == ENDLESS ? Absent.LONG : endsAt(campaign);
    }

    public long recentViews(int campaign, long nowMs) {
        return views.sum(campaign, nowMs, settings.millis(Setting.SKEW_WINDOW_SECONDS));
    }

    void addViews(int campaign, int count, long nowMs) {
        views.add(campaign, count, nowMs, settings.millis(Setting.SKEW_WINDOW_SECONDS));
    }
}
