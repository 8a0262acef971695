import { upload } from "../core/api.js";
import { h, update } from "../core/dom.js";
import { instantOf } from "../core/format.js";
import { may } from "../core/session.js";
import { t } from "../core/words.js";
import { button, checkbox, form, input, optionsOf, select, valuesOf } from "../parts/fields.js";
import { importReport } from "../parts/import-report.js";
import { pageHeading, panel } from "../parts/layout.js";
import { emptyNote, failureNote } from "../parts/notes.js";

const MOST_BYTES = 128 << 20;

export function importPage() {
  if (!may("report")) return [pageHeading("import"), panel(null, emptyNote(t("import.forbidden")))];
  const picker = h("input", { type: "file", accept: ".csv,.tsv,.txt,.xlsx" });
  const outcome = h("div.stack", { tabindex: -1, "aria-live": "polite" }, panel(null, emptyNote(t("import.start"))));
  const choices = h("fieldset.plain", fields(picker));
  const options = form("", preview, choices);
  let newest = 0;

  async function send(query, file, waiting, show) {
    const attempt = ++newest;
    outcome.ariaBusy = "true";
    update(outcome, panel(null, [emptyNote(waiting), h("progress")]));
    let content;
    try {
      content = show(await upload("import", query, file));
    } catch (failure) {
      // The remedy for a file that was misread is among these.
      if (failure.result === "INVALID") options.querySelector("details").open = true;
      const again = () => send(query, file, waiting, show);
      content = [
        panel(null, (await isReadable(file)) ? failureNote(failure, again) : emptyNote(t("import.changed"))),
        failure.reply.sources && importReport(failure.reply, query.kind),
      ];
    }
    if (attempt !== newest) return;
    outcome.ariaBusy = null;
    update(outcome, content);
  }

  function preview() {
    const [file] = picker.files;
    const { kind } = valuesOf(options);
    options.elements.status.disabled = kind !== "orders";
    options.elements["as-of"].disabled = kind !== "stock";
    if (!file || file.size > MOST_BYTES) {
      newest++;
      outcome.ariaBusy = null;
      return update(outcome, panel(null, emptyNote(file ? t("import.tooLarge") : t("import.start"))));
    }
    const query = queryOf(valuesOf(options), file);
    send({ ...query, "dry-run": true }, file, t("import.reading"), (reply) => [
      decision(reply, query, () => apply(query, file)),
      importReport(reply, kind),
    ]);
  }

  // What is sent is what was previewed, and a retry has the same time, so it takes effect once.
  async function apply(query, file) {
    choices.disabled = true;
    await send(query, file, t("import.importing"), (reply) => [
      h("div.banner.good", t("import.done", { name: file.name })),
      importReport(reply, query.kind),
    ]);
    choices.disabled = false;
  }

  // Choosing the same file again, once corrected, would otherwise be no change.
  picker.onclick = () => {
    picker.value = "";
    preview();
  };
  options.onchange = preview;
  preview();
  return [pageHeading("import"), panel(null, options), outcome];
}

/** The browser will not send a file that has changed since it was chosen, and reports that as a lost connection. */
function isReadable(file) {
  return file
    .slice(0, 1)
    .arrayBuffer()
    .then(
      () => true,
      () => false,
    );
}

function fields(picker) {
  const kinds = may("set-location") ? ["stock", "routes", "orders"] : ["stock"];
  const detected = { placeholder: t("import.detected") };
  return [
    h(
      "div.filters",
      h("label.field.file", h("span", t("import.file")), picker),
      select("kind", t("import.kind"), optionsOf("import", kinds)),
      input("as-of", t("import.asOf"), { type: "datetime-local" }),
      may("set-location") && checkbox("create-locations", t("import.createLocations")),
    ),
    h(
      "details",
      h("summary", t("import.more")),
      h(
        "div.filters",
        select("encoding", t("import.encoding"), [
          ["", "UTF-8"],
          ...["GB18030", "Big5", "windows-1252"].map((name) => [name, name]),
        ]),
        input("location", t("import.location"), { placeholder: "main" }),
        input("sheet", t("import.sheet"), detected),
        input("sku-column", t("import.skuColumn"), detected),
        input("quantity-column", t("import.quantityColumn"), detected),
        input("location-column", t("import.locationColumn"), detected),
        select("decimal-mark", t("import.decimalMark"), [
          ["", t("import.detected")],
          [".", "1,234.5"],
          [",", "1.234,5"],
        ]),
        select("status", t("import.status"), [
          ["", t("import.detected")],
          ["paid", t("OrderState.CONFIRMED")],
          ["unpaid", t("OrderState.HELD")],
        ]),
      ),
    ),
  ];
}

function queryOf(values, file) {
  return {
    ...values,
    name: file.name,
    modified: new Date(file.lastModified).toISOString(),
    "as-of": instantOf(values["as-of"]),
    "time-zone": Intl.DateTimeFormat().resolvedOptions().timeZone,
  };
}

function decision({ wouldLoad, unknownLocations = [] }, query, apply) {
  const names = { names: unknownLocations.join(", ") };
  const isBlocked = unknownLocations.length > 0 && !query["create-locations"];
  return h(
    `div.banner.${isBlocked ? "bad" : "warn"}`,
    h(
      "div.grow",
      isBlocked ? t("import.unknownLocations", names) : t(`import.effect.${query.kind}`, { n: wouldLoad }),
      !isBlocked && unknownLocations.length > 0 && t("import.newLocations", names),
    ),
    button(t("import.apply"), apply, "primary", { disabled: isBlocked || !wouldLoad }),
  );
}
