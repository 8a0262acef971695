import { addressOf } from "../core/address.js";
import { h } from "../core/dom.js";
import { moment } from "../core/format.js";
import { t } from "../core/words.js";
import { form, input, optionsOf, select } from "../parts/fields.js";
import { filters } from "../parts/filters.js";
import { codeTag, pageHeading, panel } from "../parts/layout.js";
import { column, linkColumn, pagedTable } from "../parts/table.js";

const STATES = ["HELD", "CONFIRMED", "WAITLISTED", "SHIPPED", "CANCELLED", "EXPIRED"];

export function ordersPage({ state }) {
  const lookUp = form(
    "filters",
    ({ order }) => order && location.assign(addressOf("order", { order })),
    input("order", t("orders.id"), { type: "search", required: true }),
    h("button.primary", { type: "submit" }, t("orders.open")),
  );
  const list = pagedTable({
    op: "list-orders",
    list: "orders",
    fields: { state },
    key: (row) => row.order,
    empty: () => t("orders.none"),
    columns: [
      linkColumn("order"),
      column(t("column.state"), (row) => codeTag("OrderState", row.state), "double"),
      column(t("column.deadline"), (row) => moment(row.deadline), "number.double"),
    ],
  });
  const choice = select("state", t("column.state"), [["", t("filter.all")], ...optionsOf("OrderState", STATES)], state);
  return [pageHeading("orders"), panel(null, [h("div.toolbar", lookUp, filters(list, choice)), list])];
}
