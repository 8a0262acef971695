// The chosen language, and its texts.
import { ownJson } from "./files.js";

const LANGUAGE = "holdfast.language";
const CATALOGUES = Object.fromEntries(await Promise.all(["en", "zh"].map(catalogueOf)));

let changed = () => {};
export let language;
export let locale;

async function catalogueOf(tag) {
  const parts = await Promise.all(["actions", "codes", "pages"].map((part) => ownJson(`${tag}/${part}`)));
  return [tag, Object.assign({}, ...parts)];
}

function use(tag) {
  language = tag.startsWith("zh") ? "zh" : "en";
  locale = language === "zh" ? "zh-CN" : "en-US";
  document.documentElement.lang = locale;
}

export function onLanguageChange(listener) {
  changed = listener;
}

export function switchLanguage() {
  use(language === "zh" ? "en" : "zh");
  localStorage.setItem(LANGUAGE, language);
  changed();
}

/** Fills in {name}. {name:unit|units} is the number with the form that fits it. */
export function t(key, values = {}) {
  return CATALOGUES[language][key].replace(/\{(\w+)(?::([^|}]+)\|([^}]+))?\}/g, (_, name, one, many) => {
    const text = values[name].toLocaleString(locale);
    return one ? `${text} ${values[name] === 1 ? one : many}` : text;
  });
}

/** The words for a value of an enumeration, or the value itself if it has none. */
export function named(kind, code) {
  return CATALOGUES[language][`${kind}.${code}`] ?? code;
}

use(localStorage.getItem(LANGUAGE) ?? navigator.language);
