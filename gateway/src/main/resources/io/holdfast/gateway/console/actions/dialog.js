// The two ways to write: a dialog that says first what it will do, and one click for what does no harm.
import { newKey, write } from "../core/api.js";
import { h, update } from "../core/dom.js";
import { reloadRegions } from "../core/region.js";
import { may } from "../core/session.js";
import { t } from "../core/words.js";
import { button, form, valuesOf } from "../parts/fields.js";
import { failureNote, failureText, toast } from "../parts/notes.js";

/** A button for a command, or nothing if the role may not send it. `act` may first read what its dialog needs. */
export function offer(op, label, act, style = "") {
  const click = async (event) => {
    // The second click of a double click could land on the row that has just moved up.
    if (event.detail > 1) return;
    try {
      await act();
    } catch (failure) {
      if (!failure.result) throw failure;
      toast(failureText(failure), "bad");
    }
  };
  return may(op) && button(label, click, style, { "data-key": op });
}

/**
 * `effect` puts the form's values into words, `request` turns them into the command's fields, and `done` tells of the
 * reply. `applies` says which fields the others' values leave in use. Every try has the same key.
 */
export function ask({
  op,
  title,
  fields,
  effect,
  request,
  done,
  confirm = title,
  isHarmful = false,
  applies = () => ({}),
}) {
  if (document.querySelector("dialog[open]")) return;
  const key = newKey();
  const consequence = h(`p.effect.${isHarmful ? "harmful" : ""}`, { id: "effect", "aria-live": "polite" });
  const problem = h("div");
  const submit = h(`button.${isHarmful ? "danger" : "primary"}`, { type: "submit" }, confirm);
  const dismiss = button(t("action.back"), () => dialog.close());
  const body = form(
    "stack",
    send,
    h("h2", { id: "question" }, title),
    fields,
    consequence,
    problem,
    h("footer.actions", dismiss, submit),
  );
  const dialog = h(
    "dialog",
    { "aria-labelledby": "question", "aria-describedby": "effect", onclose: () => dialog.remove() },
    body,
  );

  function explain() {
    for (const [name, isUsed] of Object.entries(applies(valuesOf(body)))) body.elements[name].disabled = !isUsed;
    update(consequence, effect(valuesOf(body)));
  }

  async function send(values) {
    if (submit.ariaDisabled) return;
    submit.ariaDisabled = "true";
    try {
      const reply = await write(op, { ...request(values), key });
      dialog.close();
      toast(done(reply, values));
    } catch (failure) {
      if (dialog.open) update(problem, failureNote(failure));
      else toast(failureText(failure), "bad");
    }
    submit.ariaDisabled = null;
    reloadRegions();
  }

  body.oninput = explain;
  explain();
  document.body.append(dialog);
  dialog.showModal();
}

const unsettled = new Map();

/** Until the outcome is known and shown, another click on the same `subject` repeats the first request with its key. */
export async function sendOnce(op, subject, fields, done) {
  const id = JSON.stringify([op, subject]);
  if (!unsettled.has(id)) unsettled.set(id, { ...fields, key: newKey() });
  let isKnown = true;
  try {
    toast(done(await write(op, unsettled.get(id))));
  } catch (failure) {
    isKnown = failure.result !== "OUTCOME_UNKNOWN";
    toast(failureText(failure), "bad");
  }
  await reloadRegions();
  if (isKnown) unsettled.delete(id);
}
