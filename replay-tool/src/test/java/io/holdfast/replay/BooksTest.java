package io.holdfast.replay;

import static io.holdfast.replay.ClockedShop.lines;
import static io.holdfast.replay.ClockedShop.minute;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.holdfast.protocol.Reply;
import io.holdfast.protocol.message.Adjust;
import io.holdfast.protocol.message.Allocate;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.Receive;
import io.holdfast.protocol.message.Reservation;
import io.holdfast.protocol.message.Reserve;
import io.holdfast.protocol.message.SetCampaign;
import io.holdfast.protocol.message.SetLocation;
import io.holdfast.protocol.message.Ship;
import io.holdfast.replay.books.PastRoute;
import io.holdfast.replay.books.PastState;
import io.holdfast.replay.books.Scope;
import io.holdfast.replay.books.Scope.By;
import io.holdfast.replay.books.Statement;
import io.holdfast.replay.playback.Listing;
import io.holdfast.replay.playback.Period;
import io.holdfast.replay.playback.Progress;
import io.holdfast.replay.playback.Source;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BooksTest {
    private static final Period ALWAYS = new Period(Optional.empty(), Optional.empty());

    @TempDir
    Path root;

    private Source sale() throws IOException {
        try (ClockedShop shop = new ClockedShop(root)) {
            shop.call(SetLocation.of("east")).value();
            shop.receive("r1", "mug", 10).value();
            shop.call(Receive.of("r2", "mug", 5).withLocation("east")).value();
            shop.call(SetCampaign.of("直播")).value();
            shop.call(Allocate.of("q", "直播", "mug", 4)).value();
            shop.passMinutes(10);
            shop.reserve("a", OrderLine.of("mug", 3).withCampaign("直播").withLocation("main"))
                    .value();
            shop.reserve("b", OrderLine.of("mug", 2).withLocation("east")).value();
            shop.passMinutes(10);
            shop.confirm("a").value();
            shop.passMinutes(10);
            shop.call(Ship.of("s", "a")).value();
            shop.call(Adjust.of("x", "mug", -1, "broken")).value();
        }
        return Source.offline(root, Progress.UNWATCHED);
    }

    @Test
    void theStateIsThatOfTheMomentWithItsOwnEvents() throws IOException {
        Source source = sale();

        assertThat(lines(PastState.at(source, minute(9), Scope.of(By.SKU))))
                .containsExactly("mug 15 0 0 0 0 0 0 0 11 false");
        assertThat(lines(PastState.at(source, minute(10), Scope.of(By.LOCATION))))
                .containsExactly("mug east 5 2 0 0 0 0 0 0 3 false", "mug main 10 3 0 0 0 0 0 0 7 false");
        assertThat(lines(PastState.at(source, minute(20), Scope.of(By.CAMPAIGN))))
                .containsExactly("mug 直播 4 0 3 1 1");
        assertThat(lines(PastState.at(source, Optional.empty(), Scope.of(By.SKU))))
                .containsExactly("mug 11 0 0 0 0 0 0 0 10 false");
    }

    @Test
    void aMomentOrANameThatTheStoreDidNotHaveIsRefused() throws IOException {
        Source source = sale();

        assertThatThrownBy(() -> PastState.at(source, minute(-1), Scope.of(By.SKU)))
                .hasMessageContaining("did not exist yet");
        assertThatThrownBy(() -> Statement.of(source, ALWAYS, new Scope(By.SKU, Optional.of("Mug"), Optional.empty())))
                .hasMessageContaining("no SKU \"Mug\"");
    }

    @Test
    void aStatementHasItsFirstMomentAndNotItsLast() throws IOException {
        Source source = sale();

        assertThat(lines(Statement.of(source, new Period(minute(10), minute(30)), Scope.of(By.SKU))))
                .containsExactly(
                        "mug OPENING 15 0 0 0 0 0 0 0",
                        "mug RESERVED 0 5 0 0 0 0 0 0",
                        "mug CONFIRMED 0 -3 3 0 0 0 0 0",
                        "mug CLOSING 15 2 3 0 0 0 0 0");
        assertThat(lines(Statement.of(
                        source,
                        new Period(minute(30), Optional.empty()),
                        new Scope(By.LOCATION, Optional.empty(), Optional.of("main")))))
                .containsExactly(
                        "mug main OPENING 10 0 3 0 0 0 0 0",
                        "mug main ADJUSTED -1 0 0 0 0 0 0 0",
                        "mug main SHIPPED -3 0 -3 0 0 0 0 0",
                        "mug main CLOSING 6 0 0 0 0 0 0 0");
        assertThat(lines(Statement.of(source, ALWAYS, Scope.of(By.CAMPAIGN))))
                .containsExactly(
                        "mug 直播 OPENING 0 0 0",
                        "mug 直播 RESERVED 0 3 0",
                        "mug 直播 CONFIRMED 0 -3 3",
                        "mug 直播 ALLOCATED 4 0 0",
                        "mug 直播 CLOSING 4 0 3");
    }

    @Test
    void archivedSegmentsAreRead() throws IOException {
        OldStore.in(root);
        assertThat(Archiver.archive(root, Optional.empty()).segments()).isPositive();

        assertThat(lines(Statement.of(Source.offline(root, Progress.UNWATCHED), ALWAYS, Scope.of(By.SKU))))
                .contains("mug RECEIVED 10 0 0 0 0 0 0 0", "mug CLOSING 10 4 0 0 0 0 0 0");
    }

    @Test
    void aRecoveredStoreOpensWithItsSnapshotAndKnowsNothingBefore() throws IOException {
        OldStore.in(root.resolve("old")).damageSegment(0);
        Rescue.of(root.resolve("old")).saveTo(root.resolve("new"), true);
        Source source = Source.offline(root.resolve("new"), Progress.UNWATCHED);

        assertThat(lines(Statement.of(source, ALWAYS, Scope.of(By.SKU))))
                .containsExactly(
                        "mug OPENING 10 2 0 0 0 0 0 0", "mug RESERVED 0 2 0 0 0 0 0 0", "mug CLOSING 10 4 0 0 0 0 0 0");
        assertThatThrownBy(() -> PastState.at(source, Optional.of(Instant.EPOCH), Scope.of(By.SKU)))
                .hasMessageContaining("knows nothing before");
    }

    /** Sent together, many of the orders share a journal record, and each empties the shelves for the next. */
    @Test
    void eachRouteIsExplainedFromJustBeforeItsOrder() throws IOException {
        try (ClockedShop shop = new ClockedShop(root)) {
            shop.call(SetLocation.of("east")).value();
            shop.receive("r1", "mug", 40).value();
            shop.call(Receive.of("r2", "mug", 40).withLocation("east")).value();
            List<Reply<Reservation>> replies = IntStream.range(0, 40)
                    .mapToObj(i -> shop.engine().submit(Reserve.of("o" + i, OrderLine.of("mug", 2))))
                    .toList()
                    .stream()
                    .map(CompletableFuture::join)
                    .toList();
            Source source = shop.source();

            for (int i = 0; i < replies.size(); i++) {
                String location = replies.get(i).value().lines().get(0).location();
                Listing route = PastRoute.explain(source, "o" + i);
                assertThat(route.summary()).containsEntry("placed", List.of("2 of mug at " + location));
                assertThat(lines(route))
                        .filteredOn(line -> line.contains("CHOSEN"))
                        .singleElement()
                        .asString()
                        .contains(location);
            }
            assertThatThrownBy(() -> PastRoute.explain(source, "o40")).hasMessageContaining("no order \"o40\"");
        }
    }
}
