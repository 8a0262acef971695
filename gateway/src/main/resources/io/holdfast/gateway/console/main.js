// Starts the console, and chooses between the sign-in page and the shell.
import { stopRegions } from "./core/region.js";
import { forgetToken, identify, onSignOut, storedToken, takeTokenFromAddress } from "./core/session.js";
import { onLanguageChange } from "./core/words.js";
import { signInPage } from "./pages/sign-in.js";
import { showPage, showShell } from "./shell.js";

let signedIn = false;

async function start() {
  signedIn = false;
  if (!storedToken()) return showSignIn();
  try {
    await identify();
  } catch (failure) {
    return showSignIn(failure);
  }
  signedIn = true;
  showShell();
}

function showSignIn(failure) {
  signedIn = false;
  if (failure?.result === "UNAUTHENTICATED") forgetToken();
  stopRegions();
  document.title = "Holdfast";
  document.body.replaceChildren(signInPage(failure, start));
  document.querySelector("input").focus();
}

onSignOut(showSignIn);
onLanguageChange(() => (signedIn ? showShell() : showSignIn()));
addEventListener("hashchange", () => {
  if (takeTokenFromAddress()) start();
  else if (signedIn) showPage();
});
takeTokenFromAddress();
start();
