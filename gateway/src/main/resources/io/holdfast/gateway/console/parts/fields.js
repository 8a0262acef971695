// Buttons, and the labelled inputs of forms.
import { h } from "../core/dom.js";
import { named } from "../core/words.js";

export const MOST_UNITS = 1_000_000_000;

export function button(label, onclick, style = "", attributes = {}) {
  return h(`button.${style}`, { type: "button", onclick, ...attributes }, label);
}

function labelled(label, control, hint) {
  return h("label.field", h("span", label), control, hint && h("small", hint));
}

export function input(name, label, { hint, ...attributes } = {}) {
  return labelled(label, h("input", { name, autocomplete: "off", spellcheck: "false", ...attributes }), hint);
}

export function unitsInput(name, label, attributes) {
  return input(name, label, { type: "number", min: 1, max: MOST_UNITS, required: true, ...attributes });
}

/** Each option is [value, label]. */
export function select(name, label, options, chosen) {
  return labelled(
    label,
    h(
      "select",
      { name },
      options.map(([value, text]) => h("option", { value, selected: value === chosen }, text)),
    ),
  );
}

export function optionsOf(kind, codes) {
  return codes.map((code) => [code, named(kind, code)]);
}

export function checkbox(name, label, checked = false) {
  return h("label.choice", h("input", { type: "checkbox", name, checked }), label);
}

export function radios(name, label, options, chosen = options[0][0]) {
  return h(
    "fieldset",
    h("legend", label),
    options.map(([value, text]) =>
      h("label.choice", h("input", { type: "radio", name, value, checked: value === chosen }), text),
    ),
  );
}

/** A checkbox is a flag, a number is a number, and what is blank or disabled is absent. */
export function valuesOf(form) {
  const values = {};
  for (const control of form.querySelectorAll("[name]:enabled")) {
    const text = control.value.trim();
    if (control.type === "checkbox") values[control.name] = control.checked;
    else if (control.type === "number" && text) values[control.name] = control.valueAsNumber;
    else if (text && (control.type !== "radio" || control.checked)) values[control.name] = text;
  }
  return values;
}

export function form(style, submit, ...content) {
  const element = h(`form.${style}`, content);
  element.onsubmit = (event) => {
    event.preventDefault();
    submit(valuesOf(element));
  };
  return element;
}
