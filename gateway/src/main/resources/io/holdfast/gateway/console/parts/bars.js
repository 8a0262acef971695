// Quantities as lengths.
import { h } from "../core/dom.js";
import { count } from "../core/format.js";

function share(part, whole) {
  return `${whole > 0 ? Math.min(100, Math.max(0, (100 * part) / whole)).toFixed(2) : 0}%`;
}

/** Each segment is [style, label, units]. */
export function bar(segments, whole) {
  const words = segments.map(([, label, units]) => `${label} ${count(units)}`).join(", ");
  return h(
    "div.bar",
    { role: "img", "aria-label": words, title: words },
    segments.map(([style, , units]) => h(`i.${style}`, { style: { width: share(units, whole) } })),
  );
}

export function legend(segments) {
  return h(
    "div.legend",
    segments.map(([style, label]) => h("span", h(`i.${style}`), label)),
  );
}

/** Where a value stands among zones. Each zone is [style, label, upTo], and the last one ends the scale. */
export function gauge(value, zones) {
  const whole = zones.at(-1)[2];
  return h(
    "div.gauge",
    h("div.needle", { style: { left: share(value, whole) } }, count(value)),
    h(
      "div.zones",
      zones.map(([style, label, upTo], place) =>
        h(
          `div.${style}`,
          { style: { width: share(upTo - (zones[place - 1]?.[2] ?? 0), whole) } },
          h("span", label),
          h("span", count(upTo)),
        ),
      ),
    ),
  );
}
