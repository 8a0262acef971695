import { closeCaseButton } from "../actions/orders.js";
import { h } from "../core/dom.js";
import { count, moment, money } from "../core/format.js";
import { t } from "../core/words.js";
import { optionsOf, select } from "../parts/fields.js";
import { filters } from "../parts/filters.js";
import { codeTag, linkTo, pageHeading, panel, tag } from "../parts/layout.js";
import { actionsColumn, column, factColumn, linkColumn, pagedTable } from "../parts/table.js";

const KINDS = ["TICKET", "AUTOMATIC", "WAITING", "STRAY_SHIPMENT"];

export function casesPage({ kind }) {
  const list = pagedTable({
    op: "list-cases",
    list: "cases",
    fields: { kind },
    key: (row) => [row.order, row.sku, row.kind === "STRAY_SHIPMENT"],
    empty: () => t("cases.none"),
    columns: [
      column(t("column.order"), (row) => h("div.line", linkTo("order", row.order), codeTag("CaseKind", row.kind))),
      linkColumn("sku", "sku", "double"),
      column(t("column.units"), (row) => count(row.units), "number"),
      column(t("cases.value"), (row) => money(row.value), "number"),
      column(t("cases.opened"), (row) => moment(row.openedAt), "number"),
      column(t("cases.due"), (row) => moment(row.dueAt), "number"),
      actionsColumn(closeCaseButton),
    ],
  });
  const choice = select("kind", t("column.kind"), [["", t("filter.all")], ...optionsOf("CaseKind", KINDS)], kind);
  return [pageHeading("cases"), panel(null, [filters(list, choice), list]), panel(t("losses.title"), losses())];
}

function losses() {
  return pagedTable({
    op: "list-losses",
    list: "losses",
    limit: 10,
    key: (row) => row.sku,
    empty: () => t("losses.none"),
    columns: [
      column(t("column.sku"), (row) =>
        h(
          "div.line",
          linkTo("sku", row.sku),
          row.haltedAt && tag(t("stock.halted"), "bad"),
          row.reported && tag(t("losses.reported"), "warn"),
        ),
      ),
      factColumn("watermark"),
      column(t("losses.tolerated"), (row) => count(row.tolerated), "number"),
      column(t("losses.haltedAt"), (row) => moment(row.haltedAt), "number"),
      column(t("losses.releaseAt"), (row) => moment(row.releaseAt), "number"),
    ],
  });
}
