// Who is signed in. The token lives as long as the tab, and is never a cookie, so no other site can make use of it.
import { authorize, Failure, read } from "./api.js";
import { ownJson } from "./files.js";

const ROLES = await ownJson("roles");
const TOKEN = "holdfast.token";

let signedOut = () => {};
export let caller;

export function storedToken() {
  return sessionStorage.getItem(TOKEN);
}

export function storeToken(token) {
  sessionStorage.setItem(TOKEN, token.trim());
}

export function forgetToken() {
  sessionStorage.removeItem(TOKEN);
  authorize("");
}

export function takeTokenFromAddress() {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (token === null) return false;
  history.replaceState(null, "", "#/");
  storeToken(token);
  return true;
}

export async function identify() {
  // fetch throws on a header that is not Latin-1, which would look like a lost connection.
  if (!/^[ -~]+$/.test(storedToken())) throw new Failure({ result: "UNAUTHENTICATED" });
  authorize(storedToken(), signOut);
  caller = await read("get-caller");
}

export function onSignOut(listener) {
  signedOut = listener;
}

export function signOut(failure) {
  forgetToken();
  signedOut(failure);
}

/** Only decides what is offered. The server checks every request. */
export function may(op) {
  return ROLES[op].includes(caller.role.toLowerCase());
}
