import { haltButton, resumeButton } from "../actions/selling.js";
import { addressOf } from "../core/address.js";
import { read, readPage } from "../core/api.js";
import { h } from "../core/dom.js";
import { count, duration, rate } from "../core/format.js";
import { region } from "../core/region.js";
import { named, t } from "../core/words.js";
import { suggestionList } from "../parts/accounts.js";
import { activity } from "../parts/activity.js";
import { alertList } from "../parts/alerts.js";
import { haltCauses, haltRemedy } from "../parts/halts.js";
import { columns, linkTo, pageHeading, panel, tag } from "../parts/layout.js";
import { emptyNote } from "../parts/notes.js";
import { column, paged, table } from "../parts/table.js";

const ROWS = 5;
const URGENT_SECONDS = 300;

export function overviewPage() {
  const storeSwitch = region({
    staysQuiet: true,
    load: () => read("get-status"),
    render: ({ halted }) => (halted ? resumeButton() : haltButton()),
  });
  const all = (page) => h("a", { href: addressOf(page) }, t("action.seeAll"));
  return [
    pageHeading("overview", storeSwitch),
    activity(),
    columns(
      [panel(t("suggestions.title"), suggestionList(3), all("campaigns")), panel(t("sellOuts.title"), sellOuts())],
      [panel(t("overview.halted"), halts()), panel(named("page", "alerts"), alerts(), all("alerts"))],
    ),
  ];
}

function alerts() {
  return region({
    load: () => readPage("list-alerts", "alerts", {}, ROWS),
    render: ({ rows }) => (rows.length ? alertList(rows) : emptyNote(t("alerts.none"))),
    ticks: ({ trips }) => 2 * trips,
  });
}

function halts() {
  return paged({
    load: (fields, cursor) => readPage("list-halts", "halts", fields, ROWS, cursor),
    empty: () => t("halts.none"),
    render: ({ rows }) =>
      h(
        "ul.items",
        rows.map((halt) =>
          h(
            "li",
            { "data-key": halt.sku },
            h("div.grow.line", linkTo("sku", halt.sku), haltCauses(halt)),
            haltRemedy(halt),
          ),
        ),
      ),
  });
}

/** Each part of the list has its own soonest. */
async function readSellOuts() {
  const found = { rows: [], trips: 0 };
  let reply = {};
  do {
    reply = await read("list-sell-outs", { limit: ROWS, cursor: reply.cursor });
    found.rows.push(...(reply.sellOuts ?? []));
  } while (++found.trips < 30 && reply.cursor !== undefined);
  return { ...found, rows: found.rows.sort((a, b) => a.secondsToSellOut - b.secondsToSellOut).slice(0, ROWS) };
}

function sellOuts() {
  const fields = [
    column(t("column.sku"), (row) => h("div.line", linkTo("sku", row.sku), row.campaign && tag(row.campaign))),
    column(t("column.unsold"), (row) => count(row.unsold), "number"),
    column(t("column.pace"), (row) => rate(row.unitsPerHour / 60), "number"),
    column(
      t("column.sellsOutIn"),
      ({ secondsToSellOut: left }) => h(`b.${left < URGENT_SECONDS ? "bad" : ""}`, duration(left)),
      "number",
    ),
  ];
  return region({
    load: readSellOuts,
    render: ({ rows }) =>
      rows.length ? table(fields, rows, (row) => [row.sku, row.campaign]) : emptyNote(t("sellOuts.none")),
    ticks: ({ trips }) => 2 * trips,
  });
}
