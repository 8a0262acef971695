package io.holdfast.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.holdfast.engine.model.CommandStream;
import io.holdfast.engine.state.Corruption;
import io.holdfast.journal.DurableFiles;
import io.holdfast.journal.SnapshotFile;
import io.holdfast.protocol.Batch;
import io.holdfast.protocol.Reply;
import io.holdfast.protocol.message.Account;
import io.holdfast.protocol.message.AlertEntry;
import io.holdfast.protocol.message.AlertKind;
import io.holdfast.protocol.message.Balance;
import io.holdfast.protocol.message.Check;
import io.holdfast.protocol.message.CheckReport;
import io.holdfast.protocol.message.ExpectSupply;
import io.holdfast.protocol.message.Finding;
import io.holdfast.protocol.message.GetCheck;
import io.holdfast.protocol.message.IndicatorEntry;
import io.holdfast.protocol.message.ListAlerts;
import io.holdfast.protocol.message.ListIndicators;
import io.holdfast.protocol.message.Mode;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.Rebuild;
import io.holdfast.protocol.message.Receive;
import io.holdfast.protocol.message.Reserve;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.Resume;
import io.holdfast.protocol.message.SetCampaign;
import io.holdfast.protocol.message.SetPolicy;
import io.holdfast.protocol.message.SetSettings;
import io.holdfast.protocol.message.Stock;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The checks must find every planted fault and invent none, and a rebuild must leave every replay right. */
@Timeout(120)
class ChecksTest {
    private static final List<Check> SCHEDULED = List.of(Check.PATROL, Check.ACCOUNTS, Check.FULL);

    @TempDir
    Path directory;

    private TestShop shop;

    @BeforeEach
    void open() throws IOException {
        shop = new TestShop(directory, EngineOptions.defaults().withDurability(Durability.OS));
        shop.receive("in-mug", "mug", 100).value();
        shop.receive("in-cup", "cup", 100).value();
        shop.setCampaign(SetCampaign.of("sale")).value();
        shop.allocate("quota", "sale", "mug", 20).value();
        hold("held", OrderLine.of("mug", 5));
        hold("paid", OrderLine.of("mug", 3).withCampaign("sale"));
        shop.confirm("paid").value();
    }

    @AfterEach
    void close() {
        shop.close();
    }

    private void hold(String order, OrderLine line) {
        shop.call(Reserve.of(order, line).withHoldSeconds(30 * 86_400)).value();
    }

    private CheckReport run(Check check) {
        return await(shop.runCheck(check).value());
    }

    private CheckReport rebuild(String sku) {
        return await(shop.call(Rebuild.of(sku)).value());
    }

    private CheckReport await(CheckReport started) {
        shop.pass(Duration.ZERO);
        return shop.call(new GetCheck(started.check(), started.sku())).value();
    }

    private CheckReport last(Check check) {
        return shop.call(GetCheck.of(check)).value();
    }

    private List<AlertEntry> alerts(AlertKind kind) {
        return shop.call(ListAlerts.of()).value().alerts().stream()
                .filter(alert -> alert.kind() == kind)
                .toList();
    }

    private void assertSound() {
        for (Check check : SCHEDULED) {
            assertThat(run(check))
                    .extracting(CheckReport::differingSkus, CheckReport::findings, CheckReport::problem)
                    .containsExactly(0, List.of(), null);
        }
    }

    private void deleteSnapshots() throws IOException {
        for (SnapshotFile file : SnapshotFile.list(directory.resolve("snapshots"))) {
            Files.delete(file.path());
        }
    }

    @Test
    void thePatrolHaltsACorruptSkuAndARebuildMendsIt() throws IOException {
        Corruption.add(shop.engine(), "mug", Balance.HELD, 7);
        shop.pass(Duration.ofSeconds(299));
        assertThat(last(Check.PATROL).startedAt()).isNull();
        shop.pass(Duration.ofSeconds(1));

        assertThat(last(Check.PATROL).findings())
                .containsExactly(new Finding("mug", "main", null, Balance.HELD, true, 12, 5L, null, null));
        assertThat(shop.reserve("no", OrderLine.of("mug", 1)).result()).isEqualTo(Result.HALTED);
        hold("yes", OrderLine.of("cup", 1));
        run(Check.PATROL);
        assertThat(alerts(AlertKind.BOOKS_DIFFER))
                .extracting(AlertEntry::sku, AlertEntry::subject)
                .containsExactly(tuple("mug", "PATROL"));

        assertThat(rebuild("mug").findings())
                .startsWith(new Finding("mug", "main", null, Balance.HELD, true, 12, 5L, 5L, null))
                .contains(new Finding("mug", "main", null, Balance.ON_HAND, false, 100, null, 100L, null));
        assertThat(shop.getStock("mug").value())
                .extracting(Stock::held, Stock::halted)
                .containsExactly(5L, true);
        shop.call(Resume.of().withSku("mug")).value();
        assertThat(shop.getStock("mug").value().available()).isEqualTo(75);
        assertSound();
        assertThat(shop.differenceFromJournal()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void everyBalanceIsMendedInMemoryInTheSnapshotAndInAReplayOfTheJournal(Balance balance) throws IOException {
        Stock before = shop.getStock("mug").value();
        Corruption.add(shop.engine(), "mug", balance, 2);
        hold("news", OrderLine.of("cup", 1));
        Path faulty = SnapshotFile.of(
                        directory.resolve("snapshots"),
                        shop.engine().snapshotAndWait().snapshotSequence())
                .path();
        byte[] faultyBytes = Files.readAllBytes(faulty);

        assertThat(run(Check.FULL).findings())
                .extracting(Finding::sku, Finding::balance)
                .contains(tuple("mug", balance));
        assertThat(last(Check.FULL).differingSkus()).isOne();
        assertThat(rebuild("mug").problem()).isNull();
        shop.call(Resume.of().withSku("mug")).value();
        assertThat(shop.getStock("mug").value()).isEqualTo(before);
        assertThat(shop.differenceFromJournal()).isEmpty();

        deleteSnapshots();
        Files.write(faulty, faultyBytes);
        assertSound();
        shop.restart();
        assertThat(shop.getStock("mug").value()).isEqualTo(before);
        assertThat(shop.differenceFromJournal()).isEmpty();
    }

    @Test
    void aFaultInTheSnapshotAloneIsFoundBeforeARestartWouldLoadIt() throws IOException {
        Corruption.add(shop.engine(), "mug", Balance.ON_HAND, 50);
        shop.engine().snapshotAndWait();
        Corruption.add(shop.engine(), "mug", Balance.ON_HAND, -50);
        shop.receive("more", "mug", 10).value();
        assertThat(run(Check.PATROL).differingSkus()).isZero();
        shop.pass(Duration.ofDays(1));
        assertThat(last(Check.FULL).findings())
                .containsExactly(new Finding("mug", "main", null, Balance.ON_HAND, true, 110, null, 110L, 160L));

        rebuild("mug");
        shop.restart();
        assertThat(shop.getStock("mug").value().onHand()).isEqualTo(110);
    }

    @Test
    void aRebuildKeepsWhatHappensWhileItReadsAndOutlivesARestart() throws IOException {
        Corruption.add(shop.engine(), "mug", Balance.ON_HAND, 50);
        CheckReport started = shop.call(Rebuild.of("mug")).value();
        int received = 0;
        do {
            shop.receive("in-" + received++, "mug", 1).value();
        } while (shop.call(GetCheck.of(Check.REBUILD).withSku("mug")).value().running());
        assertThat(shop.getStock("mug").value().onHand()).isEqualTo(100 + received);

        Corruption.add(shop.engine(), "mug", Balance.ON_HAND, 50);
        shop.engine().snapshotAndWait();
        shop.call(Rebuild.of("mug")).value();
        shop.restart();
        assertThat(await(started).differingSkus()).isOne();
        assertThat(shop.getStock("mug").value().onHand()).isEqualTo(100 + received);
    }

    @Test
    void whatWasSoldOnAWrongBalanceBecomesALoss() throws IOException {
        Corruption.add(shop.engine(), "cup", Balance.ON_HAND, 50);
        hold("gone", OrderLine.of("cup", 120));
        shop.confirm("gone").value();
        shop.ship("parcel", "gone").value();
        hold("short", OrderLine.of("cup", 10));
        Corruption.add(shop.engine(), "mug", Balance.QUOTA, 10);
        hold("beyond", OrderLine.of("mug", 25).withCampaign("sale"));

        rebuild("cup");
        rebuild("mug");
        shop.pass(Duration.ZERO);
        assertThat(shop.getStock("cup").value())
                .extracting(Stock::onHand, Stock::watermark)
                .containsExactly(0L, 10L);
        assertThat(alerts(AlertKind.STOP_LOSS)).extracting(AlertEntry::sku).containsExactly("cup");
        assertThat(shop.getCampaign("sale", "mug").value())
                .extracting(Account::quota, Account::available)
                .containsExactly(28L, 0L);
        assertSound();
        assertThat(shop.differenceFromJournal()).isEmpty();
    }

    @Test
    void aCorruptOrderIsNotPassedOffAsMended() throws IOException {
        Corruption.setUnits(shop.engine(), "held", 6);
        assertThat(rebuild("mug").problem()).contains("orders disagree with the ledger");
        assertThat(shop.call(ListIndicators.of().withSku("mug"))
                        .value()
                        .indicators()
                        .get(0)
                        .unbalanced())
                .isTrue();
        shop.engine().snapshotAndWait();
        deleteSnapshots();
        shop.restart();
        assertThat(rebuild("mug"))
                .extracting(CheckReport::problem, CheckReport::differingSkus)
                .containsExactly(null, 0);
    }

    @Test
    void theAccountsCheckReadsOnlyWhatIsNewAndAnUnreadableJournalHaltsNothing() throws IOException {
        shop.restart();
        shop.pass(Duration.ofHours(1));
        assertThat(last(Check.ACCOUNTS))
                .extracting(CheckReport::skus, CheckReport::problem)
                .containsExactly(2, null);
        Path oldest = DurableFiles.list(directory.resolve("journal")).stream()
                .filter(Files::isDirectory)
                .sorted()
                .findFirst()
                .orElseThrow();
        DurableFiles.deleteTree(oldest);

        assertThat(run(Check.FULL).problem()).contains("is missing");
        assertThat(run(Check.FULL).differingSkus()).isZero();
        assertThat(alerts(AlertKind.CHECK_FAILED))
                .extracting(AlertEntry::subject)
                .containsExactly("FULL");
        hold("later", OrderLine.of("mug", 2).withCampaign("sale"));
        assertThat(run(Check.ACCOUNTS))
                .extracting(CheckReport::differingSkus, CheckReport::problem)
                .containsExactly(0, null);

        Corruption.add(shop.engine(), "mug", Balance.SOLD, 1);
        assertThat(run(Check.ACCOUNTS).findings())
                .containsExactly(new Finding("mug", null, "sale", Balance.SOLD, true, 4, 3L, 3L, null));
        assertThat(shop.getStock("mug").value().halted()).isTrue();
        assertThat(rebuild("mug").problem()).contains("is missing");
        assertThat(shop.getCampaign("sale", "mug").value().sold()).isEqualTo(4);
    }

    @Test
    void aDamagedSnapshotIsReportedAndTheOtherTwoWaysAreStillCompared() throws IOException {
        Files.write(
                SnapshotFile.of(
                                directory.resolve("snapshots"),
                                shop.engine().snapshotAndWait().snapshotSequence())
                        .path(),
                new byte[10]);
        Corruption.add(shop.engine(), "cup", Balance.DAMAGED, 1);
        CheckReport report = run(Check.FULL);
        assertThat(report.problem()).contains(".snapshot");
        assertThat(report.findings())
                .containsExactly(new Finding("cup", "main", null, Balance.DAMAGED, true, 1, null, 0L, null));
    }

    @Test
    void everyWrongSkuIsHaltedThoughOnlyAThousandAreShown() {
        Batch batch = new Batch();
        IntStream.range(0, 1500).forEach(i -> batch.add(Receive.of("k" + i, "sku-" + i, 1)));
        shop.engine().call(batch);
        shop.engine().snapshotAndWait();
        IntStream.range(0, 1500).forEach(i -> Corruption.add(shop.engine(), "sku-" + i, Balance.ON_HAND, 1));
        CheckReport report = run(Check.FULL);
        assertThat(report.differingSkus()).isEqualTo(1500);
        assertThat(report.findings()).hasSize(1000).allMatch(finding -> Objects.equals(finding.snapshot(), 1L));
        assertThat(shop.getStock("sku-1499").value().halted()).isTrue();
    }

    @Test
    void aQuietStoreIsCheckedOnceAndKeepsItsResults() throws IOException {
        shop.pass(Duration.ofDays(1));
        List<CheckReport> reports = SCHEDULED.stream().map(this::last).toList();
        assertThat(reports).allMatch(report -> report.skus() == 2 && report.nextAt() == null);
        long sequence = shop.getStatus().value().sequence();
        shop.pass(Duration.ofDays(20));
        assertThat(shop.getStatus().value().sequence()).isEqualTo(sequence);

        shop.call(SetSettings.of().withPatrolSeconds(60)).value();
        assertThat(last(Check.PATROL).nextAt()).isEqualTo(shop.now().plusSeconds(60));
        shop.call(SetSettings.of().withFullCheckSeconds(100 * 86_400)).value();
        shop.restart();
        assertThat(last(Check.FULL).endedAt()).isEqualTo(reports.get(2).endedAt());
    }

    @Test
    void noDifferenceIsInventedWhileRandomCommandsGoOn() throws IOException {
        Random random = new Random(6);
        CommandStream commands = new CommandStream(random);
        shop.call(CommandStream.opening());
        for (int step = 1; step <= 6000; step++) {
            shop.call(commands.next(shop.now()));
            shop.jump(Duration.ofMillis(random.nextInt(300)));
            if (step % 100 == 0) {
                shop.runCheck(SCHEDULED.get(random.nextInt(3))).value();
            }
            if (step % 700 == 0) {
                shop.snapshot().value();
            }
            if (step % 2500 == 0) {
                shop.restart();
            }
        }
        assertSound();
        assertThat(last(Check.FULL).snapshotSequence()).isNotNull();
        assertThat(shop.call(ListIndicators.of()).value().indicators()).noneMatch(IndicatorEntry::unbalanced);
        assertThat(shop.differenceFromJournal()).isEmpty();
    }

    @Test
    void aWatermarkThatStandsWithoutSupplyAlertsOnce() throws IOException {
        shop.setPolicy(SetPolicy.of("lamp").withMode(Mode.UNLIMITED)).value();
        hold("three", OrderLine.of("lamp", 3));
        shop.pass(Duration.ofHours(1));
        hold("fourth", OrderLine.of("lamp", 1));
        shop.restartAfter(Duration.ofSeconds(599));
        assertThat(alerts(AlertKind.WATERMARK_STANDING)).isEmpty();
        shop.pass(Duration.ofSeconds(1));
        assertThat(alerts(AlertKind.WATERMARK_STANDING))
                .extracting(AlertEntry::units)
                .containsExactly(4L);
        hold("fifth", OrderLine.of("lamp", 1));
        shop.restartAfter(Duration.ofHours(1));

        shop.call(ExpectSupply.of("k", "po", "lamp", "acme", 5, shop.now().plus(Duration.ofHours(2))))
                .value();
        shop.pass(Duration.ofHours(1));
        assertThat(alerts(AlertKind.WATERMARK_STANDING)).hasSize(1);
        shop.pass(Duration.ofSeconds(3601));
        shop.pass(Duration.ofMinutes(10));
        assertThat(alerts(AlertKind.WATERMARK_STANDING)).hasSize(2);
    }

    @Test
    void refusesWhatItCannotMean() {
        assertThat(List.of(
                        shop.runCheck(Check.REBUILD),
                        shop.call(GetCheck.of(Check.REBUILD)),
                        shop.call(GetCheck.of(Check.FULL).withSku("mug")),
                        shop.call(Rebuild.of("jug"))))
                .extracting(Reply::result)
                .containsExactly(Result.INVALID, Result.INVALID, Result.INVALID, Result.UNKNOWN_SKU);
    }
}
