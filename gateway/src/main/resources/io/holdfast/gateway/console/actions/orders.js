// Deciding on orders that wait for a person.
import { h } from "../core/dom.js";
import { money } from "../core/format.js";
import { language, t } from "../core/words.js";
import { input, optionsOf, radios } from "../parts/fields.js";
import { ask, offer } from "./dialog.js";

export function approveButton({ order, unbacked }) {
  return offer("approve", t("approve.button"), () =>
    ask({
      op: "approve",
      title: t("approve.title"),
      effect: () => t("approve.effect", { order, n: unbacked }),
      request: () => ({ order }),
      done: () => t("approve.done", { order }),
    }),
  );
}

export function cancelButton({ order }) {
  return offer(
    "cancel",
    t("cancel.title"),
    () =>
      ask({
        op: "cancel",
        title: t("cancel.title"),
        isHarmful: true,
        effect: () => t("cancel.effect", { order }),
        request: () => ({ order }),
        done: (reply) => t("cancel.done", { order, n: reply.released }),
      }),
    "caution",
  );
}

export function closeCaseButton({ order, sku, kind, units, messageEn, messageZh }) {
  const isStray = kind === "STRAY_SHIPMENT";
  const outcomes = isStray ? ["SETTLED"] : ["COMPENSATED", "WAITING", "SETTLED"].filter((outcome) => outcome !== kind);
  const message = language === "zh" ? messageZh : messageEn;
  return offer("close-case", t("case.close"), () =>
    ask({
      op: "close-case",
      title: t("case.title", { order }),
      confirm: t("case.close"),
      isHarmful: !isStray,
      fields: [
        message && h("figure", h("figcaption", t("case.message")), h("blockquote", message)),
        radios("outcome", t("case.outcome"), optionsOf("CaseOutcome", outcomes)),
        input("coupon", t("case.coupon"), { type: "number", min: 0, step: 0.01, hint: t("case.couponHint") }),
        input("note", t("case.note"), { hint: t("action.ledgerHint") }),
      ],
      applies: ({ outcome }) => ({ coupon: outcome === "COMPENSATED" }),
      effect: ({ outcome }) => (isStray ? t("case.strayEffect") : t(`case.effect.${outcome}`, { n: units, sku })),
      request: (values) => ({ order, sku, ...values, coupon: values.coupon && Math.round(values.coupon * 100) }),
      done: (reply, { outcome }) =>
        t(`case.done.${outcome}`, { refund: money(reply.refund), coupon: money(reply.coupon) }),
    }),
  );
}
