import { approveButton, cancelButton } from "../actions/orders.js";

import { t } from "../core/words.js";
import { codeTag, pageHeading, panel } from "../parts/layout.js";
import { actionsColumn, column, factColumn, linkColumn, pagedTable } from "../parts/table.js";

export function pendingPage() {
  const list = pagedTable({
    op: "list-pending",
    list: "orders",
    key: (row) => row.order,
    empty: () => t("pending.none"),
    columns: [
      linkColumn("order"),
      column(t("column.state"), (row) => codeTag("OrderState", row.state)),
      factColumn("unbacked"),
      actionsColumn((row) => [approveButton(row), cancelButton(row)]),
    ],
  });
  return [pageHeading("pending"), panel(null, list)];
}
