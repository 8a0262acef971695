import { h } from "../core/dom.js";
import { storedToken, storeToken } from "../core/session.js";
import { t } from "../core/words.js";
import { form, input } from "../parts/fields.js";
import { brand, languageSwitch } from "../parts/layout.js";
import { failureNote } from "../parts/notes.js";

export function signInPage(failure, start) {
  const submit = ({ token = "" }) => {
    storeToken(token);
    start();
  };
  return h(
    "main.sign-in",
    form(
      "panel.stack",
      submit,
      h("div.masthead", brand(), languageSwitch()),
      h("h1", t("signIn.title")),
      input("token", t("signIn.token"), { type: "password", required: true, hint: t("signIn.hint") }),
      failure && failureNote(failure, storedToken() && start),
      h("button.primary", { type: "submit" }, t("signIn.button")),
    ),
  );
}
