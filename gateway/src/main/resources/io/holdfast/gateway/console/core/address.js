// The fragment names the page and what it shows, as in #/sku?sku=mug, so every view can be linked to.
import { queryOf } from "./api.js";

export function addressOf(page, parameters = {}) {
  const query = queryOf(parameters);
  return `#/${page}${query && `?${query}`}`;
}

export function currentAddress() {
  const [, page, query] = /^#?\/?([^?]*)\??(.*)$/.exec(location.hash);
  return { page: page || "overview", parameters: Object.fromEntries(new URLSearchParams(query)) };
}

/** Records a page's filters without opening it anew. */
export function remember(parameters) {
  history.replaceState(null, "", addressOf(currentAddress().page, parameters));
}
