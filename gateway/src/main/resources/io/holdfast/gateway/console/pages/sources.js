import { enableButton } from "../actions/goods.js";
import { read } from "../core/api.js";
import { h } from "../core/dom.js";
import { count, duration, moment, wholePercent } from "../core/format.js";
import { region } from "../core/region.js";
import { named, t } from "../core/words.js";
import { bar } from "../parts/bars.js";
import { checkbox } from "../parts/fields.js";
import { filters } from "../parts/filters.js";
import { detailHeading, linkTo, pageHeading, panel, tag } from "../parts/layout.js";
import { actionsColumn, column, factColumn, linkColumn, pagedTable, table } from "../parts/table.js";

export function sourcesPage() {
  return [
    pageHeading("sources"),
    panel(t("sources.locations"), locations()),
    panel(t("sources.supplies"), supplies()),
    panel(t("sources.transfers"), transfers()),
  ];
}

export function sourcePage({ source, stale }) {
  const fields = { location: source, stale: stale === "true" };
  const list = pagedTable({
    op: "list-shelves",
    list: "shelves",
    fields,
    limit: 50,
    key: (row) => row.sku,
    empty: ({ stale }) => (stale ? t("sources.noneStale") : t("sources.noShelves")),
    columns: [
      column(t("column.sku"), (row) =>
        h("div.line", linkTo("sku", row.sku), row.stale && tag(t("sources.stale"), "bad")),
      ),
      ...["onHand", "held", "committed", "free"].map((fact) => factColumn(fact)),
      factColumn("buffer", "minor"),
      column(t("sources.asOf"), (row) => moment(row.asOf), "number"),
    ],
  });
  const narrowed = { filter: (values) => list.filter({ ...fields, stale: values.stale }) };
  const choice = [
    h("input", { type: "hidden", name: "source", value: source }),
    checkbox("stale", t("sources.onlyStale"), fields.stale),
  ];
  return [detailHeading("sources", source), panel(null, [filters(narrowed, choice), list])];
}

function standing({ enabled, stale }) {
  if (!enabled) return tag(t("sources.disabled"));
  return stale ? tag(t("sources.stale"), "bad") : tag(t("sources.fresh"), "good");
}

function age({ ageSeconds, maxAgeSeconds, stale }) {
  if (!maxAgeSeconds) return h("span.muted", t("sources.neverStale"));
  if (ageSeconds === undefined) return h("span.muted", t("sources.neverReported"));
  const words = t("sources.ageOf", { age: duration(ageSeconds), most: duration(maxAgeSeconds) });
  return h("div.metered.worded", bar([[stale ? "late" : "fresh", t("sources.age"), ageSeconds]], maxAgeSeconds), words);
}

function locations() {
  const columns = [
    column(t("column.location"), (row) => h("div.line", linkTo("source", row.location), standing(row))),
    column(t("sources.age"), age, "wide"),
    column(t("column.kind"), (row) => named("LocationKind", row.kind)),
    column(t("sources.asOf"), (row) => moment(row.asOf), "number"),
    column(named("Fact", "buffer"), (row) => wholePercent(row.bufferPercent), "number"),
    column(t("sources.safety"), (row) => count(row.safetyUnits), "number"),
    actionsColumn(enableButton),
  ];
  return region({
    load: () => read("list-locations"),
    render: (reply) => table(columns, reply.locations, (row) => row.location),
  });
}

function supplies() {
  return pagedTable({
    op: "list-supplies",
    list: "supplies",
    limit: 10,
    key: (row) => row.supply,
    empty: () => t("sources.noSupplies"),
    columns: [
      column(t("sources.supply"), (row) =>
        h("div.line", h("span.name", row.supply), row.overdue && tag(t("sources.overdue"), "bad")),
      ),
      linkColumn("sku", "sku", "double"),
      column(t("sources.supplier"), (row) => row.supplier, "double"),
      column(t("column.location"), (row) => row.location),
      column(t("column.units"), (row) => count(row.quantity), "number"),
      column(t("sources.due"), (row) => moment(row.dueAt, { seconds: false }), "number"),
      column(t("sources.onTime"), (row) => wholePercent(row.restockPercent), "number"),
    ],
  });
}

function transfers() {
  return pagedTable({
    op: "list-transfers",
    list: "transfers",
    limit: 10,
    key: (row) => row.transfer,
    empty: () => t("sources.noTransfers"),
    columns: [
      column(t("sources.transfer"), (row) => h("span.name", row.transfer)),
      linkColumn("sku", "sku", "double"),
      column(t("sources.way"), (row) => `${row.from} → ${row.to}`, "double"),
      column(t("sources.sent"), (row) => count(row.quantity), "number"),
      factColumn("inTransit"),
      column(t("sources.left"), (row) => moment(row.dispatchedAt, { seconds: false }), "number"),
    ],
  });
}
