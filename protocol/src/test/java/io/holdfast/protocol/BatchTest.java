package io.holdfast.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.holdfast.protocol.codec.Output;
import io.holdfast.protocol.message.Cancel;
import io.holdfast.protocol.message.Confirm;
import io.holdfast.protocol.message.Halt;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.Reserve;
import io.holdfast.protocol.message.Ship;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class BatchTest {
    private static byte[] requests(Batch batch) {
        Output out = batch.send(answered -> {}).requests();
        return Arrays.copyOf(out.bytes(), out.length());
    }

    @Test
    void theGarbageFreeMethodsSayWhatTheRecordsSay() {
        Batch direct = new Batch()
                .beginReserve(60)
                .line("mug", 2, 500)
                .line("茶", 1)
                .endReserve("A", "buyer")
                .ship("parcel", "A");
        Batch records = new Batch()
                .add(Reserve.of("A", OrderLine.of("mug", 2).withPrice(500), OrderLine.of("茶", 1))
                        .withHoldSeconds(60)
                        .withBuyer("buyer"))
                .add(Ship.of("parcel", "A"));

        assertThat(requests(direct)).isEqualTo(requests(records));
    }

    @Test
    void aCommandThatCannotBeSentLeavesTheBatchAsItWas() {
        Batch batch = new Batch().confirm("A");

        assertThatThrownBy(() -> batch.reserve("", "mug", 1)).hasMessage("order must not be empty");
        assertThatThrownBy(() -> batch.add(Reserve.of("B", OrderLine.of("", 1))))
                .hasMessage("sku must not be empty");

        assertThat(requests(batch.confirm("C")))
                .isEqualTo(requests(new Batch().confirm("A").confirm("C")));
    }

    @Test
    void aNameThatChangedInPlaceIsEncodedAgain() {
        StringBuilder id = new StringBuilder("A");
        Batch batch = new Batch().confirm(id).confirm(id.append("B"));

        assertThat(requests(batch)).isEqualTo(requests(new Batch().confirm("A").confirm("AB")));
    }

    @Test
    void aWriteThatNoOrderIdProtectsIsGivenAFreshKey() {
        assertThat(requests(new Batch().add(Halt.of()))).isNotEqualTo(requests(new Batch().add(Halt.of())));
        assertThat(requests(new Batch().add(Confirm.of("A")).add(Cancel.of("A"))))
                .isEqualTo(requests(new Batch().confirm("A").cancel("A")));
    }

    @Test
    void misuseIsRefused() {
        assertThatThrownBy(() -> new Batch().line("mug", 1)).hasMessage("call beginReserve first");
        assertThatThrownBy(() -> requests(new Batch().beginReserve())).hasMessage("beginReserve without endReserve");
        assertThatThrownBy(() -> new Batch().confirm("A").result(0)).hasMessage("the batch has not been answered");
        Batch sent = new Batch().confirm("A");
        requests(sent);
        assertThatThrownBy(sent::clear).hasMessage("the batch is in flight");
    }
}
