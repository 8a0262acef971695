// Inputs above a list, which apply as they are typed and are kept in the address.
import { remember } from "../core/address.js";
import { form } from "./fields.js";

const TYPING_MS = 150;

export function filters(list, ...fields) {
  let timer;
  const element = form(
    "filters",
    (values) => {
      clearTimeout(timer);
      remember(values);
      list.filter(values);
    },
    fields,
  );
  element.role = "search";
  // An input method's unfinished spelling is no search.
  for (const type of ["input", "compositionend"]) {
    element.addEventListener(type, (event) => {
      clearTimeout(timer);
      if (!event.isComposing) timer = setTimeout(() => element.isConnected && element.requestSubmit(), TYPING_MS);
    });
  }
  return element;
}
