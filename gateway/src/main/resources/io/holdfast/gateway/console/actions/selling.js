// Halting and resuming, and a SKU's policy.
import { t } from "../core/words.js";
import { checkbox, input, optionsOf, radios, unitsInput } from "../parts/fields.js";
import { ask, offer } from "./dialog.js";

/** Of the whole store if `sku` is absent. */
export function haltButton(sku) {
  const title = sku ? t("halt.sku") : t("halt.store");
  return offer(
    "halt",
    title,
    () =>
      ask({
        op: "halt",
        title,
        isHarmful: true,
        fields: checkbox("shipping", t("halt.shipping")),
        effect: ({ shipping }) => [
          sku ? t("halt.skuEffect", { sku }) : t("halt.storeEffect"),
          shipping && t("halt.shippingEffect"),
        ],
        request: ({ shipping }) => ({ sku, shipping }),
        done: () => t("halt.done"),
      }),
    "caution",
  );
}

export function resumeButton(sku) {
  const title = sku ? t("resume.sku") : t("resume.store");
  return offer("resume", title, () =>
    ask({
      op: "resume",
      title,
      effect: () => (sku ? t("resume.skuEffect", { sku }) : t("resume.storeEffect")),
      request: () => ({ sku }),
      done: () => t("resume.done"),
    }),
  );
}

export function policyButton({ sku, mode, limit, waitlist, category, substitute }) {
  return offer("set-policy", t("policy.edit"), () =>
    ask({
      op: "set-policy",
      title: t("policy.edit"),
      confirm: t("action.save"),
      fields: [
        radios("mode", t("policy.mode"), optionsOf("Mode", ["HARD", "SOFT", "UNLIMITED"]), mode),
        unitsInput("limit", t("policy.limit"), { min: 0, max: undefined, value: limit }),
        checkbox("waitlist", t("policy.allowWaitlist"), waitlist),
        input("category", t("policy.category"), { value: category, required: category !== undefined }),
        input("substitute", t("policy.substitute"), { value: substitute, hint: t("policy.substituteHint") }),
      ],
      applies: (values) => ({ limit: values.mode === "SOFT" }),
      effect: (values) => t(`policy.effect.${values.mode}`, { sku, n: values.limit ?? 0 }),
      // A SKU's own name stands for no substitute.
      request: (values) => ({ sku, substitute: substitute && sku, ...values }),
      done: () => t("policy.done"),
    }),
  );
}
