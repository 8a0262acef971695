import { allocateButton, hasEnded, newCampaignButton, readCampaigns } from "../actions/quota.js";
import { addressOf } from "../core/address.js";
import { readPage } from "../core/api.js";
import { h } from "../core/dom.js";
import { duration, moment, rate } from "../core/format.js";
import { t } from "../core/words.js";
import { accountColumns, quotaLegend, suggestionList } from "../parts/accounts.js";
import { detailHeading, linkTo, pageHeading, panel, tag } from "../parts/layout.js";
import { emptyNote } from "../parts/notes.js";
import { column, linkColumn, paged, table } from "../parts/table.js";

const CAMPAIGNS = 5;
const ACCOUNTS_OF_EACH = 6;

export function campaignsPage() {
  const list = paged({
    load: readSome,
    render: ({ rows }) => rows.map(campaignSection),
    empty: () => t("campaigns.none"),
  });
  return [
    pageHeading("campaigns", newCampaignButton()),
    panel(t("suggestions.title"), suggestionList(5)),
    panel(t("campaigns.quota"), list, quotaLegend()),
    h("small", t("campaigns.skewHint")),
  ];
}

export function campaignPage({ campaign }) {
  const list = paged({
    load: (fields, cursor) => readAccounts(campaign, 50, cursor),
    render: ({ rows }) => accountsTable(rows),
    empty: () => t("campaigns.noAccounts"),
  });
  const indicators = h("a.button", { href: addressOf("indicators", { campaign }) }, t("page.indicators"));
  return [
    detailHeading("campaigns", campaign, allocateButton(campaign), indicators),
    panel(t("campaigns.quota"), list, quotaLegend()),
    h("small", t("campaigns.skewHint")),
  ];
}

async function readSome(fields, first = 0) {
  const all = await readCampaigns();
  const end = first + CAMPAIGNS;
  const withAccounts = async (each) => ({ ...each, accounts: await readAccounts(each.campaign, ACCOUNTS_OF_EACH) });
  return {
    rows: await Promise.all(all.slice(first, end).map(withAccounts)),
    cursor: end < all.length ? end : undefined,
    trips: 1,
  };
}

/** Both lists walk a campaign's accounts in one order, so they share a cursor. */
async function readAccounts(campaign, limit, cursor) {
  const [accounts, indicators] = await Promise.all([
    readPage("list-accounts", "accounts", { campaign }, limit, cursor),
    readPage("list-indicators", "indicators", { campaign }, limit, cursor),
  ]);
  const paces = new Map(indicators.rows.map((row) => [row.sku, row]));
  return { ...accounts, rows: accounts.rows.map((row) => ({ ...paces.get(row.sku), ...row })) };
}

function accountsTable(rows) {
  const pace = column(t("column.pace"), (row) => rate((row.unitsPerHour ?? 0) / 60), "number");
  const lasts = column(
    t("column.sellsOutIn"),
    (row) => (row.quota > 0 && row.sold === row.quota ? t("campaigns.soldOut") : duration(row.secondsToSellOut)),
    "number",
  );
  return h(
    "div.accounts",
    table([linkColumn("sku"), ...accountColumns(pace, lasts)], rows, (row) => row.sku),
  );
}

function phase(campaign) {
  const when = (time) => ({ time: moment(time, { seconds: false }) });
  if (hasEnded(campaign)) return [tag(t("campaigns.ended")), h("time", when(campaign.endsAt).time)];
  if (!campaign.open)
    return [tag(t("campaigns.upcoming"), "info"), h("time", t("campaigns.from", when(campaign.startsAt)))];
  return [tag(t("campaigns.open"), "good"), campaign.endsAt && h("time", t("campaigns.until", when(campaign.endsAt)))];
}

function campaignSection({ accounts, ...campaign }) {
  const name = campaign.campaign;
  return h(
    "section.group",
    { "data-key": name },
    h(
      "header",
      h(
        "div.line",
        h("h3", linkTo("campaign", name)),
        phase(campaign),
        campaign.autoTransfer && tag(t("campaigns.automatic"), "info"),
      ),
      h(
        "div.actions",
        accounts.cursor !== undefined &&
          h("a", { href: addressOf("campaign", { campaign: name }) }, t("action.seeAll")),
        !hasEnded(campaign) && allocateButton(name),
      ),
    ),
    accounts.rows.length ? accountsTable(accounts.rows) : emptyNote(t("campaigns.noAccounts")),
  );
}
