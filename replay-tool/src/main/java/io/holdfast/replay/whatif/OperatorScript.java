package io.holdfast.replay.whatif;

import io.holdfast.engine.event.CampaignChangedView;
import io.holdfast.engine.event.CategoryDeclaredView;
import io.holdfast.engine.event.EventView;
import io.holdfast.engine.event.FloorChangedView;
import io.holdfast.engine.event.HaltChangedView;
import io.holdfast.engine.event.LimitChangedView;
import io.holdfast.engine.event.LimitCreatedView;
import io.holdfast.engine.event.LimitRemovedView;
import io.holdfast.engine.event.LocationChangedView;
import io.holdfast.engine.event.LocationDeclaredView;
import io.holdfast.engine.event.MemoryGrantedView;
import io.holdfast.engine.event.PolicyChangedView;
import io.holdfast.engine.event.QuotaChangedView;
import io.holdfast.engine.event.QuotaTransferredView;
import io.holdfast.engine.event.RegionDeclaredView;
import io.holdfast.engine.event.RouteChangedView;
import io.holdfast.engine.event.SettingChangedView;
import io.holdfast.engine.event.SkuDeclaredView;
import io.holdfast.engine.event.SourceHeardView;
import io.holdfast.engine.event.SupplyReducedView;
import io.holdfast.engine.event.TrafficReportedView;
import io.holdfast.engine.event.WeightsChangedView;
import io.holdfast.engine.ledger.LedgerNames;
import io.holdfast.engine.rules.stock.Availability;
import io.holdfast.engine.state.Accounts;
import io.holdfast.protocol.message.Allocate;
import io.holdfast.protocol.message.Deallocate;
import io.holdfast.protocol.message.FailSupply;
import io.holdfast.protocol.message.Mode;
import io.holdfast.protocol.message.SetCampaign;
import io.holdfast.protocol.message.SetPolicy;
import io.holdfast.protocol.message.TransferQuota;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Repeats what operators did, but for the limits that the trial sets. */
final class OperatorScript {
    private static final Set<Class<?>> COPIED = Set.of(
            SkuDeclaredView.class,
            LocationDeclaredView.class,
            CategoryDeclaredView.class,
            RegionDeclaredView.class,
            SettingChangedView.class,
            MemoryGrantedView.class,
            HaltChangedView.class,
            LocationChangedView.class,
            SourceHeardView.class,
            RouteChangedView.class,
            WeightsChangedView.class,
            CampaignChangedView.class,
            FloorChangedView.class,
            TrafficReportedView.class,
            LimitCreatedView.class,
            LimitChangedView.class,
            LimitRemovedView.class);

    private final Stage stage;
    private final LedgerNames names;
    private final Question.Trial trial;
    private final Survey survey;

    // Only the event after it tells whether it was sent with noRestock.
    private @Nullable FailSupply withdrawal;

    OperatorScript(Stage stage, Question.Trial trial, Survey survey) {
        this.stage = stage;
        this.trial = trial;
        this.survey = survey;
        names = stage.names;
        survey.skus().stream().filter(sku -> sku <= stage.state.skus().size()).forEach(this::setTriedLimit);
    }

    void repeat(EventView event, boolean byEngine) {
        if (withdrawal != null && event instanceof PolicyChangedView) {
            withdrawal = withdrawal.withNoRestock(true);
            flush();
            return;
        }
        flush();
        if (COPIED.contains(event.getClass())) {
            stage.copy(event);
        }
        if (event instanceof SkuDeclaredView declared) {
            setTriedLimit(declared.sku());
        } else if (event instanceof CampaignChangedView changed) {
            // Starts the timer for its end.
            stage.call(SetCampaign.of(names.campaign(changed.campaign())));
        } else if (event instanceof PolicyChangedView policy) {
            setPolicy(policy);
        } else if (event instanceof SupplyReducedView less && !less.received()) {
            withdrawal = FailSupply.of(less.supply().toString());
        } else if (event instanceof QuotaChangedView quota && !quota.lent()) {
            changeQuota(quota);
        } else if (event instanceof QuotaTransferredView moved && !byEngine) {
            stage.call(TransferQuota.of(
                    stage.newName(),
                    names.sku(moved.sku()),
                    names.campaign(moved.from()),
                    names.campaign(moved.to()),
                    moved.quantity()));
        }
    }

    /** Before time moves on. */
    void flush() {
        if (withdrawal != null) {
            stage.call(withdrawal);
            withdrawal = null;
        }
    }

    private void setPolicy(PolicyChangedView event) {
        SetPolicy policy = SetPolicy.of(names.sku(event.sku())).withWaitlist(event.waitlist());
        if (event.category() != 0) {
            policy = policy.withCategory(
                    stage.state.categories().name(event.category()).toString());
        }
        boolean isTried = trial.limit().isPresent() && survey.covers(event.sku());
        stage.call(isTried ? policy : policy.withMode(Mode.of(event.mode())).withLimit(event.limit()));
    }

    private void setTriedLimit(int sku) {
        if (trial.limit().isPresent() && survey.covers(sku)) {
            stage.call(SetPolicy.of(names.sku(sku))
                    .withMode(Mode.SOFT)
                    .withLimit(trial.limit().get()));
        }
    }

    /** As far as there are units to move in this trial. */
    private void changeQuota(QuotaChangedView event) {
        String campaign = names.campaign(event.campaign());
        String sku = names.sku(event.sku());
        Accounts accounts = stage.state.accounts();
        long units = Math.min(
                Math.abs(event.change()),
                event.change() > 0
                        ? new Availability(stage.state).unowed(event.sku())
                        : accounts.available(accounts.find(event.campaign(), event.sku())));
        if (units > 0) {
            stage.call(
                    event.change() > 0
                            ? Allocate.of(stage.newName(), campaign, sku, Stage.asQuantity(units))
                            : Deallocate.of(stage.newName(), campaign, sku, Stage.asQuantity(units)));
        }
    }
}
