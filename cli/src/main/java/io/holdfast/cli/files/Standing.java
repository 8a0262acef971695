package io.holdfast.cli.files;

import io.holdfast.tables.Words;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Where an order stands, by the words that shops use for it. */
enum Standing {
    UNSTATED(""),
    PAID("paid, confirmed, committed, authorized, authorised, processing, partially refunded, yes, y, true, 1,"
            + " 已付款, 已支付, 待发货, 买家已付款等待卖家发货, 是"),
    UNPAID("unpaid, not paid, held, pending, pending payment, awaiting payment, partially paid, on hold, holded,"
            + " payment review, no, n, false, 0, 未付款, 待付款, 未支付, 待支付, 等待买家付款, 否"),
    ENDED("shipped, fulfilled, delivered, complete, completed, closed, cancelled, canceled, refunded, voided, expired,"
            + " failed, restocked, 已发货, 已完成, 已取消, 已关闭, 已退款, 交易成功, 交易关闭, 卖家已发货等待买家确认");

    private static final List<Standing> ALL = List.of(values());

    @SuppressWarnings("ImmutableEnumChecker") // The set cannot be changed.
    private final Set<String> words;

    Standing(String words) {
        this.words = Words.setOf(words);
    }

    /** Takes a folded word. WooCommerce stores its own as wc-processing and so on. */
    static Optional<Standing> of(String word) {
        String bare = word.startsWith("wc") ? word.substring(2) : word;
        return ALL.stream().filter(standing -> standing.words.contains(bare)).findFirst();
    }

    static Standing at(long ordinal) {
        return ALL.get((int) ordinal);
    }
}
