import { resolveButton } from "../actions/goods.js";
import { h } from "../core/dom.js";
import { count, signed } from "../core/format.js";
import { t } from "../core/words.js";
import { pageHeading, panel } from "../parts/layout.js";
import { actionsColumn, column, linkColumn, pagedTable } from "../parts/table.js";

export function variancesPage() {
  const list = pagedTable({
    op: "list-shelves",
    list: "shelves",
    fields: { variance: true },
    key: (row) => [row.sku, row.location],
    empty: () => t("variances.none"),
    columns: [
      linkColumn("sku"),
      linkColumn("source", "location"),
      column(t("variances.books"), (row) => count(row.onHand), "number"),
      column(t("variances.counted"), (row) => count(row.onHand + row.variance), "number"),
      column(t("column.variance"), (row) => h(`b.${row.variance < 0 ? "bad" : ""}`, signed(row.variance)), "number"),
      actionsColumn(resolveButton),
    ],
  });
  return [pageHeading("variances"), panel(null, list)];
}
