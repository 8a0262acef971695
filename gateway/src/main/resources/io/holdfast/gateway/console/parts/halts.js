// Why a SKU is halted, and what lifts that.
import { rebuildButton } from "../actions/books.js";
import { resumeButton } from "../actions/selling.js";
import { t } from "../core/words.js";
import { tag } from "./layout.js";

export function haltCauses({ manual, loss, unbalanced, shipping }) {
  return [
    loss && tag(t("halts.loss"), "bad"),
    unbalanced && tag(t("halts.unbalanced"), "bad"),
    manual && !unbalanced && tag(t("halts.manual"), "warn"),
    shipping && tag(t("halts.shipping"), "warn"),
  ];
}

/** A stop-loss lifts only by itself. */
export function haltRemedy({ sku, manual, unbalanced }) {
  return unbalanced ? rebuildButton(sku) : manual && resumeButton(sku);
}
