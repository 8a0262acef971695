// The frames that pages are made of.
import { addressOf } from "../core/address.js";
import { h } from "../core/dom.js";
import { named, switchLanguage, t } from "../core/words.js";
import { button } from "./fields.js";

export function brand() {
  return h("div.brand", h("img", { src: "console/icon.svg", alt: "" }), "Holdfast");
}

export function languageSwitch() {
  return button(t("shell.otherLanguage"), switchLanguage, "plain.language");
}

export function heading(title, subtitle, ...actions) {
  return h("header.heading", h("div", h("h1", title), h("p", subtitle)), h("div.actions", actions));
}

export function pageHeading(page, ...actions) {
  return heading(named("page", page), named("about", page), actions);
}

export function detailHeading(parent, title, ...actions) {
  const crumb = h("a.crumb", { href: addressOf(parent) }, named("page", parent));
  return h("header.heading", h("div", crumb, h("h1", title)), h("div.actions", actions));
}

export function panel(title, content, ...aside) {
  return h("section.panel", title && h("header", h("h2", title), h("div.actions", aside)), content);
}

export function columns(...parts) {
  return h(
    "div.columns",
    parts.map((part) => h("div.stack", part)),
  );
}

/** Each is [label, value, note?, tone?]. */
export function tiles(...figures) {
  return h(
    "dl.tiles",
    figures.map(([label, value, note, tone]) =>
      h("div", h("dt", label), h(`dd.value.${tone || ""}`, value), note && h("dd.note", note)),
    ),
  );
}

/** Each is [label, value]. */
export function facts(...pairs) {
  return h(
    "dl.facts",
    pairs.map(([label, value]) => h("div", h("dt", label), h("dd", value))),
  );
}

/** A link to the page of one SKU, order, campaign or source. */
export function linkTo(page, name) {
  return name === undefined ? undefined : h("a.name", { href: addressOf(page, { [page]: name }) }, name);
}

export function tag(text, tone = "") {
  return h(`span.tag.${tone}`, text);
}

const TONES = {
  OrderState: { HELD: "info", CONFIRMED: "good", WAITLISTED: "warn" },
  Risk: { LOW: "info", MEDIUM: "warn", HIGH: "bad" },
  CaseKind: { TICKET: "warn", STRAY_SHIPMENT: "warn", AUTOMATIC: "info" },
};

export function codeTag(kind, code) {
  return tag(named(kind, code), TONES[kind]?.[code]);
}
