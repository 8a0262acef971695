// A part of a page that loads by itself, stays fresh, and shows when it is loading or has failed.
import { failureNote } from "../parts/notes.js";
import { Failure } from "./api.js";
import { h, update } from "./dom.js";

const TICK_MS = 2000;

const regions = new Set();
let tick = 0;

/**
 * `ticks` says, from what was loaded, how many ticks pass before the next load; Infinity loads it only on demand.
 * The element has `reload`. A region that `staysQuiet` shows neither a placeholder nor a failure.
 */
export function region({ load, render, ticks = () => 2, staysQuiet = false }) {
  const placeholder = !staysQuiet && h("div.loading", h("i"), h("i"), h("i"));
  const element = h("div.region", { tabindex: -1, "aria-busy": "true" }, placeholder);
  const state = { element, due: Infinity, reload };
  let newest = 0;
  let hasContent = false;
  let rest = Infinity;

  async function reload() {
    const attempt = ++newest;
    state.due = Infinity;
    try {
      const data = await load();
      if (attempt !== newest) return;
      update(element, render(data));
      hasContent = true;
      rest = ticks(data);
      state.due = tick + rest;
    } catch (failure) {
      if (!(failure instanceof Failure)) throw failure;
      if (attempt !== newest) return;
      const isLost = failure.result === "DISCONNECTED";
      // The shell says that the connection is lost, and the last figures are better than none.
      hasContent &&= isLost;
      if (!hasContent && !staysQuiet) update(element, failureNote(failure, element.reload));
      state.due = tick + (isLost ? 1 : rest);
    }
    element.removeAttribute("aria-busy");
  }

  element.reload = () => {
    element.setAttribute("aria-busy", "true");
    return reload();
  };
  regions.add(state);
  reload();
  return element;
}

function shownRegions() {
  for (const state of regions) {
    if (!state.element.isConnected) regions.delete(state);
  }
  return [...regions];
}

export function reloadRegions() {
  return Promise.all(shownRegions().map((state) => state.reload()));
}

export function stopRegions() {
  regions.clear();
}

function reloadDue() {
  if (document.hidden) return;
  for (const state of shownRegions()) {
    if (state.due <= tick) state.reload();
  }
}

setInterval(() => {
  tick++;
  reloadDue();
}, TICK_MS);
document.addEventListener("visibilitychange", reloadDue);
