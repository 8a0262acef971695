// Alerts, each with a link to where it is dealt with.
import { acknowledgeButton } from "../actions/books.js";
import { addressOf } from "../core/address.js";
import { h } from "../core/dom.js";
import { moment } from "../core/format.js";
import { named, t } from "../core/words.js";
import { linkTo, tag } from "./layout.js";

const URGENT = new Set(["STOP_LOSS", "TICKETS_OPEN", "BOOKS_DIFFER", "CHECK_FAILED", "RESTOCK_ESCALATED"]);
const PAGES = {
  STALE_SOURCE: "sources",
  SUPPLY_OVERDUE: "sources",
  VARIANCE_OPEN: "variances",
  STOP_LOSS: "cases",
  TICKETS_OPEN: "cases",
  BOOKS_DIFFER: "checks",
  CHECK_FAILED: "checks",
  QUOTA_UNBACKED: "campaigns",
};

export function alertList(alerts) {
  return h(
    "ul.items",
    alerts.map((alert) => {
      const { kind, sku, subject, units } = alert;
      const title = named("AlertKind", kind);
      return h(
        "li",
        { "data-key": alert.alert },
        h(`i.dot.${alert.acknowledged ? "" : URGENT.has(kind) ? "bad" : "warn"}`),
        h(
          "div.grow",
          h(
            "div.line",
            kind in PAGES ? h("a.title", { href: addressOf(PAGES[kind]) }, title) : h("b", title),
            linkTo("sku", sku),
            subject && h("span.name", kind === "CHECK_FAILED" ? named("Check", subject) : subject),
            h("time", moment(alert.raisedAt)),
          ),
          h("small", t(`advice.${kind}`, { n: Math.abs(units) })),
        ),
        alert.acknowledged ? tag(t("alert.acknowledged")) : acknowledgeButton(alert),
      );
    }),
  );
}
