// What is around every page: navigation, who is signed in, and the state of the store and the connection.
import { addressOf, currentAddress } from "./core/address.js";
import { read } from "./core/api.js";
import { h, update } from "./core/dom.js";
import { compact, moment } from "./core/format.js";
import { region, stopRegions } from "./core/region.js";
import { caller, signOut } from "./core/session.js";
import { named, t } from "./core/words.js";
import { MENU, pageNamed } from "./menu.js";
import { button } from "./parts/fields.js";
import { brand, languageSwitch } from "./parts/layout.js";
import { banner } from "./parts/notes.js";

let main, nav;
let status = {};

export function showShell() {
  stopRegions();
  status = {};
  main = h("main", { tabindex: -1 });
  nav = h("nav", { "aria-label": t("shell.navigation") });
  const light = h("div.connection");
  const account = h(
    "div.account",
    h("div.who", h("b", caller.name), h("span", named("Role", caller.role))),
    languageSwitch(),
    button(t("shell.signOut"), () => signOut(), "plain"),
  );
  document.body.replaceChildren(
    button(t("shell.skip"), () => main.focus(), "skip"),
    h(
      "div.shell",
      h("aside", h("div.masthead", brand(), light), nav, account),
      h("div.content", storeState(light), main),
    ),
    h("div.toasts", { role: "status" }),
  );
  showPage();
}

export function showPage() {
  const { page, parameters } = currentAddress();
  document.querySelector("dialog")?.close();
  update(nav, links());
  main.replaceChildren(h("div.page", { "data-page": page }, pageNamed(page, parameters).open(parameters)));
  document.title = `${main.querySelector("h1").textContent} · Holdfast`;
  nav.querySelector("[aria-current]")?.scrollIntoView({ inline: "center", block: "nearest" });
  (main.querySelector("[autofocus]") ?? main).focus({ preventScroll: true });
  scrollTo(0, 0);
}

function links() {
  const { page, parameters } = currentAddress();
  const current = pageNamed(page, parameters).under ?? page;
  return MENU.map(({ group, pages }) => [
    h("h2", named("group", group)),
    Object.entries(pages).map(([name, { badge }]) =>
      h(
        "a",
        { href: addressOf(name), "aria-current": name === current && "page" },
        named("page", name),
        status[badge] > 0 && h("span.badge", compact(status[badge])),
      ),
    ),
  ]);
}

function storeState(light) {
  let heardAt = Date.now();
  const element = region({
    staysQuiet: true,
    ticks: () => 1,
    load: () => read("get-status").catch(() => null),
    render(reply) {
      if (reply) [status, heardAt] = [reply, Date.now()];
      light.classList.toggle("lost", !reply);
      main.classList.toggle("outdated", !reply);
      update(light, reply ? t("shell.live") : t("shell.offline"));
      update(nav, links());
      return [
        !reply && banner("bad", t("shell.disconnected", { time: moment(heardAt) })),
        status.halted && banner("bad", t("shell.storeHalted")),
        status.diskFull && banner("bad", named("Result", "DISK_FULL")),
      ];
    },
  });
  return h("div.store-state", { role: "alert" }, element);
}
