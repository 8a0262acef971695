import { remember } from "../core/address.js";
import { download, readPatiently } from "../core/api.js";
import { h } from "../core/dom.js";
import { count, instantOf, localInput, signed } from "../core/format.js";
import { named, t } from "../core/words.js";
import { button, checkbox, form, input, optionsOf, select, valuesOf } from "../parts/fields.js";
import { linkTo, pageHeading, panel } from "../parts/layout.js";
import { emptyNote, failureText, toast } from "../parts/notes.js";
import { column, paged, table } from "../parts/table.js";

const RECENT_MS = 5 * 60_000;
const SKUS = 10;
const NAMES = new Set(["sku", "location", "campaign", "entry"]);

/** A statement takes as long as its period has events, so none is made until it is asked for. */
export function statementsPage({ sku, by = "sku" }) {
  const choices = form(
    "filters",
    show,
    input("from", t("statements.from"), {
      type: "datetime-local",
      value: localInput(new Date(Date.now() - RECENT_MS)),
    }),
    input("to", t("statements.to"), { type: "datetime-local" }),
    input("sku", t("column.sku"), { value: sku, placeholder: t("filter.all") }),
    select("by", t("statements.by"), optionsOf("column", ["sku", "location", "campaign"]), by),
    checkbox("moved", t("statements.moved"), !sku),
    h("button.primary", { type: "submit" }, t("statements.show")),
  );
  const result = h("div", emptyNote(t("statements.choose")));

  function show(values) {
    remember({ sku: values.sku, by: values.by });
    result.replaceChildren(
      paged({ fields: queryFrom(values), isLive: false, load, render, empty: () => t("statements.none") }),
    );
  }

  const save = button(t("statements.download"), () => saveCsv(save, queryFrom(valuesOf(choices))));
  return [pageHeading("statements", save), panel(null, [choices, result])];
}

function queryFrom({ from, to, ...rest }) {
  return { ...rest, from: instantOf(from), to: instantOf(to) };
}

async function load(fields, cursor) {
  const reply = await readPatiently("statement", { ...fields, limit: SKUS, cursor });
  // Later pages must end where the first did.
  if (reply.cursor !== undefined) fields.to ??= reply.to;
  return { ...reply, rows: reply.entries };
}

function render({ columns: names, rows }) {
  const isBalance = (row) => row.entry === "OPENING" || row.entry === "CLOSING";
  const subject = (row) => h("div.line", linkTo("sku", row.sku), h("span.name", row.location ?? row.campaign));
  const figure = (fact) => (row) =>
    h(`span.${row[fact] ? "" : "faint.zero"}`, isBalance(row) ? count(row[fact]) : signed(row[fact]));
  const columns = [
    column(t("column.sku"), (row) => row.entry === "OPENING" && subject(row)),
    column(t("statements.entry"), (row) => named("Reason", row.entry), "entry"),
    ...names.filter((name) => !NAMES.has(name)).map((fact) => column(named("Fact", fact), figure(fact), "number")),
  ];
  return h(
    "div.statement",
    table(columns, rows, undefined, (row) => (isBalance(row) ? row.entry.toLowerCase() : "")),
  );
}

async function saveCsv(trigger, fields) {
  if (trigger.ariaDisabled) return;
  trigger.ariaDisabled = "true";
  try {
    const href = URL.createObjectURL(await download("statement.csv", fields));
    h("a", { href, download: "statement.csv" }).click();
    URL.revokeObjectURL(href);
  } catch (failure) {
    toast(failureText(failure), "bad");
  }
  trigger.ariaDisabled = null;
}
