import { approveButton, cancelButton } from "../actions/orders.js";
import { addressOf } from "../core/address.js";
import { read } from "../core/api.js";
import { h } from "../core/dom.js";
import { count, moment, money } from "../core/format.js";
import { region } from "../core/region.js";
import { named, t } from "../core/words.js";
import { button } from "../parts/fields.js";
import { codeTag, detailHeading, facts, panel, tag } from "../parts/layout.js";
import { timelineOf } from "../parts/ledger.js";
import { column, factColumn, linkColumn, table } from "../parts/table.js";

const LIVE = new Set(["HELD", "CONFIRMED", "WAITLISTED"]);

export function orderPage({ order }) {
  const timeline = timelineOf(order);
  const summary = region({
    load: () => read("get-order", { order }),
    render: standing,
    ticks: ({ state }) => (LIVE.has(state) ? 2 : Infinity),
  });
  return [
    detailHeading("orders", order),
    h("div.subject", summary),
    panel(t("order.timeline"), timeline, button(t("action.refresh"), timeline.reload)),
  ];
}

function standing(order) {
  const state = h(
    "div.line",
    codeTag("OrderState", order.state),
    order.deposit && tag(t("order.deposit"), "info"),
    order.pending && tag(t("order.pending"), "warn"),
    order.caseOpen && h("a", { href: addressOf("cases") }, t("order.caseOpen")),
  );
  const pairs = [
    [t("column.state"), state],
    [t("order.risk"), codeTag("Risk", order.risk)],
    order.deadline && [t("column.deadline"), moment(order.deadline)],
    order.place && [t("order.place"), count(order.place)],
    order.outlook && [t("order.outlook"), named("Outlook", order.outlook)],
    order.expectedAt && [t("sources.due"), moment(order.expectedAt, { seconds: false })],
  ];
  const columns = [
    linkColumn("sku"),
    linkColumn("source", "location", "double"),
    linkColumn("campaign", "campaign", "double"),
    ...["held", "committed", "shipped", "unbacked"].map((fact) => factColumn(fact)),
    column(t("column.price"), (line) => money(line.price), "number"),
  ];
  return panel(
    t("column.order"),
    [facts(...pairs.filter(Boolean)), order.lines?.length > 0 && table(columns, order.lines)],
    order.pending && approveButton(order),
    LIVE.has(order.state) && cancelButton(order),
  );
}
