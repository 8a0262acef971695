// Campaigns' accounts, and the transfers that are suggested between them.
import { acceptButton, transferButton } from "../actions/quota.js";
import { readPage } from "../core/api.js";
import { h } from "../core/dom.js";
import { count, times } from "../core/format.js";
import { named, t } from "../core/words.js";
import { bar, legend } from "./bars.js";
import { linkTo, tag } from "./layout.js";
import { actionsColumn, column, paged } from "./table.js";

const MARKED_SKEW_PERCENT = 150;

function segments({ sold, held, available }) {
  return [
    ["committed", named("Fact", "sold"), sold],
    ["held", named("Fact", "held"), held],
    ["free", t("account.left"), available],
  ];
}

export const quotaLegend = () => legend(segments({}));

function skewTag(skewPercent) {
  return skewPercent === undefined
    ? undefined
    : tag(times(skewPercent), skewPercent > MARKED_SKEW_PERCENT ? "warn" : "");
}

/** `between` are further columns. */
export function accountColumns(...between) {
  return [
    column(named("Fact", "quota"), (row) => h("div.metered", bar(segments(row), row.quota), count(row.quota)), "wide"),
    column(named("Fact", "sold"), (row) => count(row.sold), "number"),
    column(
      t("account.left"),
      (row) => h(`b.${row.available || !row.quota ? "" : "bad"}`, count(row.available)),
      "number",
    ),
    column(t("account.skew"), (row) => skewTag(row.skewPercent), "number"),
    ...between,
    actionsColumn(transferButton),
  ];
}

export function suggestionList(limit) {
  return paged({
    load: (fields, cursor) => readPage("list-suggestions", "suggestions", fields, limit, cursor),
    empty: () => t("suggestions.none"),
    render: ({ rows }) =>
      h(
        "ul.items",
        rows.map((row) =>
          h(
            "li",
            { "data-key": JSON.stringify([row.sku, row.from, row.to]) },
            h(
              "div.grow",
              h("div.line", h("b", t("suggestions.move", { n: row.quantity })), linkTo("sku", row.sku)),
              h("small", t("suggestions.why", { from: row.from, to: row.to, skew: times(row.skewPercent) })),
            ),
            acceptButton(row),
          ),
        ),
      ),
  });
}
