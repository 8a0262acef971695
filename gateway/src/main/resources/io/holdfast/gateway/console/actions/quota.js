// Creating campaigns, and giving and moving their quota.
import { readPage } from "../core/api.js";
import { instantOf } from "../core/format.js";
import { t } from "../core/words.js";
import { checkbox, input, select, unitsInput } from "../parts/fields.js";
import { toast } from "../parts/notes.js";
import { ask, offer, sendOnce } from "./dialog.js";

const LARGEST_PAGE = 1000;

const moved = (from, to) => (reply) => t("transfer.done", { n: reply.quantity, from, to });

export function hasEnded({ open, endsAt }) {
  return !open && new Date(endsAt) <= Date.now();
}

/** Open ones first, then those to come, and the newest first within each. A store has few. */
export async function readCampaigns() {
  const campaigns = [];
  let page = {};
  do {
    page = await readPage("list-campaigns", "campaigns", {}, LARGEST_PAGE, page.cursor);
    campaigns.push(...page.rows);
  } while (page.cursor !== undefined);
  return campaigns.reverse().sort((a, b) => b.open - a.open || hasEnded(a) - hasEnded(b));
}

export function acceptButton({ sku, from, to, quantity }) {
  // The quantity is a cap, so no more moves than was on the screen.
  const accept = () => sendOnce("accept-suggestion", [sku, from, to], { sku, from, to, quantity }, moved(from, to));
  return offer("accept-suggestion", t("transfer.accept"), accept, "primary");
}

/** An account that has quota left is taken to give, and one that has none to get. */
export function transferButton({ sku, campaign, available }) {
  return offer("transfer-quota", t("transfer.title"), async () => {
    const [campaigns, accounts] = await Promise.all([
      readCampaigns(),
      readPage("list-accounts", "accounts", { sku }, LARGEST_PAGE),
    ]);
    const left = new Map(accounts.rows.map((account) => [account.campaign, account.available]));
    const receivers = campaigns
      .filter((each) => !hasEnded(each))
      .map((each) => each.campaign)
      .sort((a, b) => left.has(b) - left.has(a) || left.get(a) - left.get(b) || 0);
    const givers = receivers.filter((name) => left.get(name) > 0).reverse();
    const giver = available > 0 ? campaign : givers[0];
    const receiver = available > 0 ? receivers.find((name) => name !== campaign) : campaign;
    if (!givers.includes(giver) || !receivers.includes(receiver)) return toast(t("transfer.noOther"), "bad");
    const options = (names) =>
      names.map((name) => [name, t("transfer.choice", { campaign: name, n: left.get(name) ?? 0 })]);
    ask({
      op: "transfer-quota",
      title: t("transfer.title"),
      fields: [
        unitsInput("quantity", t("column.units")),
        select("from", t("transfer.from"), options(givers), giver),
        select("to", t("transfer.to"), options(receivers), receiver),
      ],
      effect: ({ quantity = 0, from, to }) => t("transfer.effect", { n: quantity, sku, from, to }),
      request: (values) => ({ sku, ...values }),
      done: (reply, { from, to }) => moved(from, to)(reply),
    });
  });
}

export function allocateButton(campaign) {
  return offer("allocate", t("allocate.title"), () =>
    ask({
      op: "allocate",
      title: t("allocate.title"),
      fields: [input("sku", t("column.sku"), { required: true }), unitsInput("quantity", t("column.units"))],
      effect: ({ quantity = 0 }) => t("allocate.effect", { n: quantity, campaign }),
      request: (values) => ({ campaign, ...values }),
      done: (reply) => t("allocate.done", { n: reply.available }),
    }),
  );
}

export function newCampaignButton() {
  return offer("set-campaign", t("campaign.new"), async () => {
    const taken = new Set((await readCampaigns()).map(({ campaign }) => campaign));
    // The command would change a campaign that exists, and could end it.
    const refuseTaken = ({ target }) =>
      target.setCustomValidity(taken.has(target.value.trim()) ? t("campaign.taken") : "");
    ask({
      op: "set-campaign",
      title: t("campaign.new"),
      confirm: t("action.save"),
      fields: [
        input("campaign", t("campaign.name"), { required: true, oninput: refuseTaken }),
        input("startsAt", t("campaign.startsAt"), { type: "datetime-local" }),
        input("endsAt", t("campaign.endsAt"), { type: "datetime-local" }),
        checkbox("autoTransfer", t("campaign.allowAutomatic")),
      ],
      effect: () => t("campaign.effect"),
      request: (values) => ({ ...values, startsAt: instantOf(values.startsAt), endsAt: instantOf(values.endsAt) }),
      done: () => t("campaign.done"),
    });
  });
}
