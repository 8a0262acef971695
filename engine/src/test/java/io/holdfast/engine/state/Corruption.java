package io.holdfast.engine.state;

import io.holdfast.engine.HoldfastEngine;
import io.holdfast.engine.ring.LogicLoop;
import io.holdfast.engine.store.Store;
import io.holdfast.protocol.Batch;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.Balance;
import io.holdfast.protocol.message.GetStatus;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;

/** Changes a running engine's memory behind its ledger's back, as a bug or a flipped bit would. */
public final class Corruption {
    private Corruption() {}

    /** Adds to a balance of a SKU: at the main location, or in the first campaign. */
    public static void add(HoldfastEngine engine, String sku, Balance balance, long error) {
        onLogicThread(engine, state -> {
            StoredBalances balances = new StoredBalances(state);
            int row = balances.row(balance, state.skus().find(Text.of(sku)), Locations.MAIN, 1);
            balances.set(balance, row, balances.get(balance, row) + error);
        });
    }

    public static void setUnits(HoldfastEngine engine, String order, int units) {
        onLogicThread(
                engine,
                state -> state.pieces()
                        .open(state.orders().firstPiece(state.orders().find(Text.of(order))), units));
    }

    private static void onLogicThread(HoldfastEngine engine, Consumer<State> change) {
        State state = ((Store) ReflectionSupport.tryToReadFieldValue(
                                ReflectionSupport.findFields(
                                                LogicLoop.class,
                                                field -> field.getType() == Store.class,
                                                HierarchyTraversalMode.TOP_DOWN)
                                        .get(0),
                                engine.backend())
                        .getOrThrow(IllegalStateException::new))
                .state();
        CompletableFuture<Boolean> done = new CompletableFuture<>();
        engine.submit(new Batch().add(GetStatus.of()), answered -> {
            change.accept(state);
            done.complete(true);
        });
        done.join();
    }
}
