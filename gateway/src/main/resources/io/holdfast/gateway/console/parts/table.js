// Tables, and lists that are read a page at a time. On a phone each row becomes a card.
import { readPage } from "../core/api.js";
import { h } from "../core/dom.js";
import { ABSENT, count } from "../core/format.js";
import { region } from "../core/region.js";
import { named, t } from "../core/words.js";
import { button } from "./fields.js";
import { linkTo } from "./layout.js";
import { emptyNote } from "./notes.js";

/** "number" is right-aligned. On a phone "minor" is left out if zero, "double" takes half a line and "wide" a whole one. */
export function column(label, cell, style = "") {
  return { label, cell, style };
}

/** A balance of that name. Zeros are faint, so that the rest stands out. */
export function factColumn(fact, style = "") {
  const tone = (value) => (value ? (fact === "watermark" ? "warn" : "") : "faint");
  return column(named("Fact", fact), (row) => h(`span.${tone(row[fact])}`, count(row[fact])), `number.${style}`);
}

export function linkColumn(page, field = page, style = "") {
  return column(named("column", field), (row) => linkTo(page, row[field]), style);
}

export function actionsColumn(cell) {
  return column("", (row) => h("div.actions", cell(row)), "buttons");
}

function orAbsent(content = ABSENT) {
  return content === ABSENT ? h("span.faint.absent", ABSENT) : content;
}

export function table(columns, rows, key = () => undefined, rowStyle = () => "") {
  const head = columns.map(({ label, style }) => h(`th.${style}`, { scope: "col" }, label));
  const body = rows.map((row) =>
    h(
      `tr.${rowStyle(row)}`,
      { "data-key": JSON.stringify(key(row)) },
      columns.map(({ label, cell, style }) => h(`td.${style}`, { "data-label": label }, orAbsent(cell(row)))),
    ),
  );
  return h("div.scroller", h("table", h("thead", h("tr", head)), h("tbody", body)));
}

/** A region of one page at a time, which `filter` starts again with other fields. `load` is given them and a cursor. */
export function paged({ load, render, empty, fields = {}, isLive = true }) {
  let cursors = [undefined];
  const turnTo = (newCursors) => {
    cursors = newCursors;
    return element.reload();
  };
  const turn = (newCursors) => async () => {
    await turnTo(newCursors);
    if (element.getBoundingClientRect().top < 0) element.scrollIntoView();
  };
  const pager = ({ cursor }) =>
    (cursors.length > 1 || cursor !== undefined) &&
    h(
      "footer.pager",
      h("span", t("pager.page", { n: cursors.length })),
      button(t("pager.previous"), turn(cursors.slice(0, -1)), "", { disabled: cursors.length === 1 }),
      button(t("pager.next"), turn([...cursors, cursor]), "", { disabled: cursor === undefined }),
    );
  const nothing = ({ cursor }) =>
    cursor !== undefined ? t("pager.noneSoFar") : cursors.length > 1 ? t("pager.noMore") : empty(fields);
  const element = region({
    load: () => load(fields, cursors.at(-1)),
    render: (page) => [page.rows.length ? render(page) : emptyNote(nothing(page)), pager(page)],
    // A list that takes many trips to fill is asked for that much less often.
    ticks: (page) => (isLive ? 2 * page.trips : Infinity),
  });
  element.filter = (newFields) => {
    fields = newFields;
    turnTo([undefined]);
  };
  return element;
}

export function pagedTable({ op, list, columns, key, limit = 25, ...options }) {
  return paged({
    load: (fields, cursor) => readPage(op, list, fields, limit, cursor),
    render: (page) => table(columns, page.rows, key),
    ...options,
  });
}
