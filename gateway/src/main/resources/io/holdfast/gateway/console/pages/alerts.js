import { readPage } from "../core/api.js";
import { t } from "../core/words.js";
import { alertList } from "../parts/alerts.js";
import { checkbox } from "../parts/fields.js";
import { filters } from "../parts/filters.js";
import { pageHeading, panel } from "../parts/layout.js";
import { paged } from "../parts/table.js";

export function alertsPage(parameters) {
  const all = parameters.all === "true";
  const list = paged({
    fields: { all },
    load: (fields, cursor) => readPage("list-alerts", "alerts", fields, 25, cursor),
    render: ({ rows }) => alertList(rows),
    empty: () => t("alerts.none"),
  });
  return [pageHeading("alerts"), panel(null, [filters(list, checkbox("all", t("alerts.all"), all)), list])];
}
