import { readPage } from "../core/api.js";
import { h } from "../core/dom.js";
import { count, duration, percent } from "../core/format.js";
import { t } from "../core/words.js";
import { input } from "../parts/fields.js";
import { filters } from "../parts/filters.js";
import { linkTo, pageHeading, panel, tag } from "../parts/layout.js";
import { column, paged, table } from "../parts/table.js";

const ROWS = 25;
const HEALTHY_IDLE_BPS = 500;

export function indicatorsPage({ search, campaign }) {
  const list = paged({
    fields: { search, campaign },
    load,
    render: ({ rows }) => table(columns(), rows, (row) => [row.sku, row.campaign]),
    empty: () => t("indicators.none"),
  });
  const boxes = [
    input("search", t("stock.search"), { type: "search", value: search, placeholder: t("stock.searchHint") }),
    input("campaign", t("column.campaign"), { type: "search", value: campaign, placeholder: t("filter.all") }),
  ];
  return [pageHeading("indicators"), panel(null, [filters(list, boxes), list]), h("small", t("indicators.hint"))];
}

/** Only the stock list can be searched, so its matches are looked up one by one. */
async function load({ search, campaign }, cursor) {
  if (!search) return readPage("list-indicators", "indicators", { campaign }, ROWS, cursor);
  const found = await readPage("list-stock", "stock", { search }, 10, cursor);
  const pages = await Promise.all(
    found.rows.map(({ sku }) => readPage("list-indicators", "indicators", { sku, campaign }, 1)),
  );
  return { ...found, rows: pages.flatMap((page) => page.rows), trips: found.trips + pages.length };
}

function columns() {
  const share = (label, field, healthy = Infinity) =>
    column(
      label,
      (row) => (row[field] > healthy ? h("span.warn", percent(row[field])) : percent(row[field])),
      "number",
    );
  const lasts = (row) =>
    row.soldOutInSeconds === undefined
      ? duration(row.secondsToSellOut)
      : t("indicators.soldOut", { time: duration(row.soldOutInSeconds) });
  return [
    column(t("column.sku"), (row) =>
      h("div.line", linkTo("sku", row.sku), row.unbalanced && tag(t("halts.unbalanced"), "bad")),
    ),
    column(t("Fact.sold"), (row) => count(row.soldUnits), "number"),
    share(t("indicators.sellThrough"), "sellThroughBps"),
    column(t("column.sellsOutIn"), lasts, "number"),
    share(t("indicators.idleLock"), "idleLockBps", HEALTHY_IDLE_BPS),
    share(t("indicators.oversold"), "oversoldBps", 0),
    share(t("indicators.overdraftUse"), "overdraftUseBps"),
    share(t("indicators.transferSuccess"), "transferSuccessBps"),
    column(
      t("indicators.transferResponse"),
      ({ transferResponseMillis: millis }) => duration(millis && millis / 1000),
      "number",
    ),
    share(t("indicators.coverage"), "coverageBps"),
  ];
}
