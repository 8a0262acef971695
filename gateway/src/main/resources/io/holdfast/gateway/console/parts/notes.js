// What the console says in place of figures, or about what just happened.
import { h } from "../core/dom.js";
import { named, t } from "../core/words.js";
import { button } from "./fields.js";

const TOAST_MS = 8000;

export function emptyNote(text) {
  return h("p.empty", text);
}

export function banner(tone, ...content) {
  return h(`div.banner.${tone}`, content);
}

/** The server's own message names the cause exactly, but only in English. */
export function failureText(failure) {
  return h(
    "div",
    h("b", named("Result", failure.result)),
    failure.message && h("small", { lang: "en" }, failure.message),
  );
}

export function failureNote(failure, retry) {
  return h("div.failure", { role: "alert" }, failureText(failure), retry && button(t("action.retry"), retry));
}

export function toast(content, tone = "") {
  const note = h(`div.toast.${tone}`, content);
  document.querySelector(".toasts")?.replaceChildren(note);
  setTimeout(() => note.remove(), TOAST_MS);
}
