// Checking and mending the books, and acknowledging alerts.
import { write } from "../core/api.js";
import { reloadRegions } from "../core/region.js";
import { t } from "../core/words.js";
import { toast } from "../parts/notes.js";
import { ask, offer, sendOnce } from "./dialog.js";

export function acknowledgeButton({ alert }) {
  const acknowledge = () => sendOnce("acknowledge-alert", alert, { alert }, () => t("alert.done"));
  return offer("acknowledge-alert", t("alert.acknowledge"), acknowledge);
}

/** The command takes no key: a second check changes nothing. */
export function runCheckButton(check) {
  return offer("run-check", t("check.run"), async () => {
    await write("run-check", { check });
    toast(t("check.started"));
    await reloadRegions();
  });
}

export function rebuildButton(sku) {
  return offer("rebuild", t("rebuild.title"), () =>
    ask({
      op: "rebuild",
      title: t("rebuild.title"),
      isHarmful: true,
      effect: () => t("rebuild.effect", { sku }),
      request: () => ({ sku }),
      done: () => t("rebuild.done"),
    }),
  );
}
