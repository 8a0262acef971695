import { receiveButton } from "../actions/goods.js";
import { addressOf } from "../core/address.js";
import { h } from "../core/dom.js";
import { count } from "../core/format.js";
import { may } from "../core/session.js";
import { named, t } from "../core/words.js";
import { input } from "../parts/fields.js";
import { filters } from "../parts/filters.js";
import { linkTo, pageHeading, panel } from "../parts/layout.js";
import { stockTag } from "../parts/shelves.js";
import { column, factColumn, pagedTable } from "../parts/table.js";

export function stockPage({ search }) {
  const list = pagedTable({
    op: "list-stock",
    list: "stock",
    fields: { search },
    limit: 50,
    key: (row) => row.sku,
    empty: (fields) => (fields.search ? t("stock.noMatch", fields) : t("stock.none")),
    columns: [
      column(t("column.sku"), (row) => h("div.line", linkTo("sku", row.sku), stockTag(row))),
      column(named("Fact", "available"), (row) => h("b", count(row.available)), "number"),
      ...["onHand", "held", "committed"].map((fact) => factColumn(fact)),
      ...["watermark", "inTransit", "incoming", "inspection", "damaged"].map((fact) => factColumn(fact, "minor")),
    ],
  });
  const box = input("search", t("stock.search"), {
    type: "search",
    value: search,
    placeholder: t("stock.searchHint"),
    autofocus: matchMedia("(hover: hover)").matches,
  });
  return [
    pageHeading(
      "stock",
      receiveButton(),
      may("report") && h("a.button", { href: addressOf("import") }, named("page", "import")),
    ),
    panel(null, [filters(list, box), list]),
  ];
}
