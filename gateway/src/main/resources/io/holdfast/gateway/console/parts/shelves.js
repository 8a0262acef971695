// A SKU's stock, in layers.
import { h } from "../core/dom.js";
import { signed } from "../core/format.js";
import { named, t } from "../core/words.js";
import { bar, legend } from "./bars.js";
import { linkTo, tag } from "./layout.js";
import { column, factColumn, table } from "./table.js";

const LAYERS = ["committed", "held", "free", "buffer", "offSale"];

export function stockTag({ halted, available, watermark }) {
  if (halted) return tag(t("stock.halted"), "bad");
  if (watermark > 0) return tag(t("stock.overdrawn"), "warn");
  return available === 0 && tag(t("stock.soldOut"));
}

/** What is on hand and in no other layer is withheld for a variance, stale, or at a disabled location. */
function segments(shelf) {
  const backed = shelf.held + shelf.committed - shelf.watermark;
  const units = { ...shelf, offSale: Math.max(0, shelf.onHand - backed - shelf.buffer - shelf.free) };
  return LAYERS.map((layer) => [layer, named("Fact", layer), units[layer]]);
}

export const layersLegend = () => legend(segments({}));

/** All bars have one scale, so that locations can be compared. */
export function layersTable(shelves) {
  const longest = Math.max(...shelves.map((shelf) => segments(shelf).reduce((sum, [, , units]) => sum + units, 0)));
  const place = (shelf) =>
    h(
      "div.line",
      linkTo("source", shelf.location),
      shelf.stale && tag(t("sources.stale"), "bad"),
      shelf.variance !== undefined && tag(`${t("column.variance")} ${signed(shelf.variance)}`, "warn"),
    );
  return table(
    [
      column(t("column.location"), place),
      column("", (shelf) => bar(segments(shelf), longest), "wide"),
      ...["onHand", "committed", "held", "free"].map((fact) => factColumn(fact)),
      ...["buffer", "watermark", "inTransit", "incoming", "inspection", "damaged"].map((fact) =>
        factColumn(fact, "minor"),
      ),
    ],
    shelves,
    (shelf) => shelf.location,
  );
}
