// Ledger entries, as a SKU's table and as an order's timeline.
import { readPage } from "../core/api.js";
import { h } from "../core/dom.js";
import { count, moment, signed } from "../core/format.js";
import { named, t } from "../core/words.js";
import { linkTo } from "./layout.js";
import { column, paged, pagedTable } from "./table.js";

const QUOTA_FACTS = new Set(["quota", "quotaHeld", "sold"]);

const actor = (entry) => entry.actor ?? t("ledger.engine");
const place = (entry) => (QUOTA_FACTS.has(entry.fact) ? entry.campaign : entry.location);
const change = (entry) => entry.fact && signed(entry.after - entry.before);

/** Reading the ledger costs more than reading a balance, so it is not polled. */
export function ledgerOf(sku) {
  return pagedTable({
    op: "get-history",
    list: "entries",
    fields: { sku, newestFirst: true },
    limit: 20,
    isLive: false,
    empty: () => t("ledger.none"),
    columns: [
      column(t("ledger.entry"), (entry) => h("div.line", h("time", moment(entry.time)), named("Reason", entry.reason))),
      column(t("column.balance"), (entry) => entry.fact && named("Fact", entry.fact)),
      column(t("ledger.where"), place),
      column(t("ledger.change"), change, "number"),
      column(t("ledger.after"), (entry) => count(entry.after), "number"),
      column(t("ledger.reference"), (entry) => linkTo("order", entry.order) ?? entry.reference, "double"),
      column(t("ledger.actor"), actor, "double"),
    ],
  });
}

/** The entries that one event made for one reason are one step. */
function stepsOf(entries) {
  const steps = [];
  for (const entry of entries) {
    const last = steps.at(-1)?.[0];
    if (last?.sequence === entry.sequence && last.reason === entry.reason) steps.at(-1).push(entry);
    else steps.push([entry]);
  }
  return steps;
}

function detail(entry) {
  return (
    (entry.sku ?? entry.reference) &&
    h(
      "small.line",
      entry.sku && h("span.name", [entry.sku, place(entry)].filter(Boolean).join(" · ")),
      entry.fact && h("span", `${named("Fact", entry.fact)} ${change(entry)}`),
      !entry.fact && entry.units !== undefined && h("span", t("ledger.units", { n: entry.units })),
      entry.reference && h("q", entry.reference),
    )
  );
}

export function timelineOf(order) {
  return paged({
    isLive: false,
    load: (fields, cursor) => readPage("get-history", "entries", { order }, 200, cursor),
    empty: () => t("ledger.none"),
    render: ({ rows }) =>
      h(
        "ol.timeline",
        stepsOf(rows).map((entries) =>
          h(
            "li",
            h(
              "div.line",
              h("b", named("Reason", entries[0].reason)),
              h("time", moment(entries[0].time)),
              h("small", actor(entries[0])),
            ),
            entries.map(detail),
          ),
        ),
      ),
  });
}
