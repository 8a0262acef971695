// What a file would load, or has loaded.
import { h } from "../core/dom.js";
import { count, money } from "../core/format.js";
import { named, t } from "../core/words.js";
import { columns, panel, tiles } from "./layout.js";
import { banner } from "./notes.js";
import { column, table } from "./table.js";

const text = (field) => column(named("column", field), (row) => row[field] && h("span.name", row[field]), "double");

const COLUMNS = {
  stock: () => [text("sku"), text("location"), column(t("column.units"), (row) => count(row.quantity), "number")],
  routes: () => [
    text("location"),
    text("region"),
    column(
      t("column.distance"),
      (row) => (row.serves === false ? t("import.notServed") : count(row.distance)),
      "number",
    ),
    column(t("column.cost"), (row) => money(row.cost), "number"),
  ],
  orders: () => [
    text("order"),
    column(t("column.state"), (row) => named("OrderState", row.paid ? "CONFIRMED" : "HELD")),
    column(
      t("column.sku"),
      (row) => row.lines.map((line) => h("div.name", `${line.sku} × ${count(line.quantity)}`)),
      "wide",
    ),
  ],
};

const entry = (label, words) => h("li", h("b.term", label), h("span.grow", { lang: "en" }, words));

export function importReport(reply, kind) {
  const { rows = [], skipped = [], warnings = [], leftOut, moreSkipped } = reply;
  const totals =
    "wouldLoad" in reply
      ? [[t("import.wouldLoad"), count(reply.wouldLoad)]]
      : [
          [t("import.loaded"), count(reply.loaded)],
          [t("import.unchanged"), count(reply.unchanged)],
        ];
  const reasons = h(
    "ul.items",
    skipped.map(({ line, reason }) => entry(t("import.line", { n: line }), reason)),
    moreSkipped > 0 && h("li", t("import.moreSkipped", { n: moreSkipped })),
  );
  const sources = panel(
    t("import.sources"),
    h(
      "ul.items",
      Object.entries(reply.sources).map(([label, source]) =>
        entry(named("column", label === "SKU" ? "sku" : label), source),
      ),
    ),
  );
  const notes = [sources, skipped.length > 0 && panel(t("import.skipped"), h("div.bounded", { tabindex: 0 }, reasons))];
  return [
    warnings.map((warning) => banner("warn", warning)),
    tiles(...totals, [t("import.leftOut"), count(leftOut), undefined, leftOut && "warn"]),
    rows.length
      ? columns(panel(t("import.firstRows"), h("div.bounded", { tabindex: 0 }, table(COLUMNS[kind](), rows))), notes)
      : notes,
  ];
}
