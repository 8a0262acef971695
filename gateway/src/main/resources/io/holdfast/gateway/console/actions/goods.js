// Booking and correcting units, and switching a location on or off.
import { read } from "../core/api.js";
import { t } from "../core/words.js";
import { input, MOST_UNITS, radios, select, unitsInput } from "../parts/fields.js";
import { ask, offer } from "./dialog.js";

async function locationSelect() {
  const { locations } = await read("list-locations");
  return select(
    "location",
    t("column.location"),
    locations.map(({ location }) => [location, location]),
  );
}

const booked = (reply) => t("goods.done", { n: reply.onHand });

/** Asks for the SKU if `sku` is absent. */
export function receiveButton(sku) {
  return offer("receive", t("receive.title"), async () =>
    ask({
      op: "receive",
      title: t("receive.title"),
      fields: [
        !sku && input("sku", t("column.sku"), { required: true, hint: t("receive.skuHint") }),
        unitsInput("quantity", t("column.units")),
        await locationSelect(),
      ],
      effect: ({ quantity = 0, location }) => t("receive.effect", { n: quantity, location }),
      request: (values) => ({ sku, ...values }),
      done: booked,
    }),
  );
}

export function adjustButton(sku) {
  return offer("adjust", t("adjust.title"), async () =>
    ask({
      op: "adjust",
      title: t("adjust.title"),
      isHarmful: true,
      fields: [
        unitsInput("delta", t("adjust.delta"), { min: -MOST_UNITS, hint: t("adjust.deltaHint") }),
        await locationSelect(),
        input("reason", t("column.reason"), { required: true }),
      ],
      effect: ({ delta = 0, location }) =>
        delta < 0 ? t("adjust.lossEffect", { n: -delta, sku, location }) : t("receive.effect", { n: delta, location }),
      request: (values) => ({ sku, ...values }),
      done: booked,
    }),
  );
}

export function resolveButton({ sku, location, variance }) {
  const acceptance =
    variance < 0
      ? t("adjust.lossEffect", { n: -variance, sku, location })
      : t("receive.effect", { n: variance, location });
  return offer("resolve-count", t("variance.resolve"), () =>
    ask({
      op: "resolve-count",
      title: t("variance.title", { sku }),
      confirm: t("variance.resolve"),
      isHarmful: variance < 0,
      fields: [
        radios("right", t("variance.which"), [
          ["count", t("variance.count")],
          ["books", t("variance.books")],
        ]),
        input("cause", t("variance.cause"), { required: true, hint: t("action.ledgerHint") }),
      ],
      effect: ({ right }) => (right === "count" ? acceptance : t("variance.dismissEffect")),
      request: ({ right, cause }) => ({ sku, location, cause, accept: right === "count" }),
      done: (reply) => t("variance.done", { n: reply.onHand }),
    }),
  );
}

export function enableButton({ location, enabled }) {
  const title = enabled ? t("location.disable") : t("location.enable");
  return offer("set-location", title, () =>
    ask({
      op: "set-location",
      title,
      isHarmful: enabled,
      effect: () => (enabled ? t("location.disableEffect", { location }) : t("location.enableEffect", { location })),
      request: () => ({ location, enabled: !enabled }),
      done: () => t("location.done"),
    }),
  );
}
