package io.holdfast.engine.rules.stoploss;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Rule;
import io.holdfast.protocol.codec.Absent;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.Language;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.Situation;
import io.holdfast.protocol.wire.SetMessageView;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What buyers are told. A template is journaled when a store first meets it, and an operator can change it. */
public final class Messages extends Rule {
    private static final int MAX_BYTES = 2000;
    private static final Pattern HOLE = Pattern.compile("\\{(\\w*)}");
    private static final List<String> HOLES = List.of("order", "sku", "units", "substitute", "value", "coupon");

    /** What a message can speak of. The sums may be absent. */
    record Facts(String order, int sku, long units, long value, long coupon) {}

    public Messages(Decision decision) {
        super(decision);
    }

    public void start() {
        forEach((situation, language) -> {
            if (!state.templates().has(situation, language)) {
                String text = language == Language.ZH ? firstInChinese(situation) : firstInEnglish(situation);
                emit.messageChanged().write(situation.code(), language.code(), text(text));
            }
        });
    }

    public void set(SetMessageView command) {
        String text = command.text().toString();
        Optional<String> unknown = HOLE.matcher(text)
                .results()
                .map(hole -> hole.group(1))
                .filter(hole -> !HOLES.contains(hole))
                .findFirst();
        if (text.isBlank() || command.text().length() > MAX_BYTES) {
            decision.refuse(Result.INVALID, "text must have 1 to " + MAX_BYTES + " bytes");
        } else if (text.chars().anyMatch(each -> each == '\uFFFD' || (Character.isISOControl(each) && each != '\n'))) {
            decision.refuse(Result.INVALID, "text must be UTF-8, with no control character but line ends");
        } else if (unknown.isPresent()) {
            decision.refuse(
                    Result.INVALID, "text has {" + unknown.get() + "}, which is none of " + String.join(", ", HOLES));
        } else if (HOLE.matcher(text).results().count() > 2L * HOLES.size()) {
            decision.refuse(Result.INVALID, "text has more than " + 2 * HOLES.size() + " places to fill in");
        } else if (!retries.answers(command) && !room.refusesOperator()) {
            emit.messageChanged()
                    .write(command.situation().code(), command.language().code(), command.text());
            reply.done().write(Result.OK, false);
        }
    }

    public void list() {
        reply.messagePage().begin(Result.OK, false);
        forEach((situation, language) ->
                reply.messagePage().add(situation, language, state.templates().text(situation, language)));
        reply.messagePage().end();
    }

    /** In one pass, so that a name which looks like a place to fill in stays as it is. */
    Text fill(Situation situation, Language language, Facts facts) {
        return text(HOLE.matcher(state.templates().text(situation, language).toString())
                .replaceAll(hole -> Matcher.quoteReplacement(value(hole.group(1), facts))));
    }

    private String value(String hole, Facts facts) {
        return switch (hole) {
            case "order" -> facts.order();
            case "sku" -> state.skus().name(facts.sku()).toString();
            case "units" -> Long.toString(facts.units());
            case "substitute" ->
                state.skus().name(state.skus().substitute(facts.sku())).toString();
            case "value" -> money(facts.value());
            default -> money(facts.coupon());
        };
    }

    private static String money(long minorUnits) {
        return minorUnits == Absent.LONG
                ? "?"
                : BigDecimal.valueOf(minorUnits, 2).toPlainString();
    }

    private static Text text(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        return new Text().wrap(Arrays.copyOf(bytes, bytes.length + Text.SHORT_LENGTH + Text.SLACK), 0, bytes.length);
    }

    private static void forEach(BiConsumer<Situation, Language> action) {
        Stream.of(Situation.values())
                .forEach(situation ->
                        Stream.of(Language.values()).forEach(language -> action.accept(situation, language)));
    }

    private static String firstInEnglish(Situation situation) {
        String missing =
                "We are very sorry: {units} × {sku} in your order {order} turned out to be missing from our stock. ";
        return switch (situation) {
            case REFUND ->
                missing + "Unless we can make that good soon, we will refund all that you paid for this item.";
            case SUBSTITUTE ->
                missing
                        + "Unless we can make that good soon, we will refund all that you paid for this item. If it would suit you, we have {substitute} at the moment.";
            case RESTOCK ->
                missing
                        + "We hope to have more. You can wait for it, ahead of all new orders, or have all that you paid for this item refunded. Please tell us which you prefer.";
            case COMPENSATED ->
                "We are very sorry that we could not supply {units} × {sku} in your order {order}. We have cancelled this item, and are refunding all that you paid for it.";
        };
    }

    private static String firstInChinese(Situation situation) {
        String missing = "非常抱歉，经核实，您的订单 {order} 中有 {units} 件 {sku} 缺货。";
        return switch (situation) {
            case REFUND -> missing + "如果近期无法补齐，我们将全额退还您为缺货商品支付的款项。";
            case SUBSTITUTE -> missing + "如果近期无法补齐，我们将全额退还您为缺货商品支付的款项。{substitute} 目前有货，您也可以考虑改选。";
            case RESTOCK -> missing + "我们正在争取补货。您可以选择等待，到货后将先于所有新订单为您安排；也可以选择全额退还缺货商品的款项。请告诉我们您的意愿。";
            case COMPENSATED -> "非常抱歉，您的订单 {order} 中有 {units} 件 {sku} 未能供货。我们已取消这部分商品，正在为您办理全额退款。";
        };
    }
}
