import { rebuildButton, runCheckButton } from "../actions/books.js";
import { read } from "../core/api.js";
import { h } from "../core/dom.js";
import { count, moment } from "../core/format.js";
import { region } from "../core/region.js";
import { named, t } from "../core/words.js";
import { facts, linkTo, pageHeading, panel, tag } from "../parts/layout.js";
import { banner } from "../parts/notes.js";
import { actionsColumn, column, table } from "../parts/table.js";

export function checksPage() {
  return [
    pageHeading("checks"),
    ["PATROL", "ACCOUNTS", "FULL"].map((check) =>
      panel(
        named("Check", check),
        region({ load: () => read("get-check", { check }), render: report, ticks: ({ running }) => (running ? 1 : 3) }),
        runCheckButton(check),
      ),
    ),
  ];
}

function verdict({ running, startedAt, problem, differingSkus }) {
  if (running) return tag(t("checks.running"), "info");
  if (differingSkus) return tag(t("checks.differ", { n: differingSkus }), "bad");
  if (problem) return tag(t("checks.incomplete"), "warn");
  return startedAt ? tag(t("checks.agree"), "good") : tag(t("checks.notRun"));
}

function report(result) {
  const figure = (source) => column(t(`checks.source.${source}`), (finding) => count(finding[source]), "number");
  const columns = [
    column(t("column.sku"), (finding) => linkTo("sku", finding.sku)),
    column(t("column.balance"), (finding) => named("Balance", finding.balance), "double"),
    column(t("ledger.where"), (finding) => finding.location ?? finding.campaign, "double"),
    ...["live", "recounted", "journal", "snapshot"].map(figure),
    actionsColumn((finding) => rebuildButton(finding.sku)),
  ];
  return [
    h("p.about", t(`checks.about.${result.check}`)),
    facts(
      [t("checks.result"), verdict(result)],
      [t("checks.last"), moment(result.startedAt)],
      [t("checks.skus"), count(result.startedAt && result.skus)],
      [t("checks.next"), result.nextAt ? moment(result.nextAt) : t("checks.afterChange")],
    ),
    result.problem && h("div.padded", banner("bad", result.problem)),
    result.findings?.length > 0 &&
      table(columns, result.findings, (row) => [row.sku, row.balance, row.location, row.campaign]),
  ];
}
