import { adjustButton, receiveButton } from "../actions/goods.js";
import { haltButton, policyButton } from "../actions/selling.js";
import { addressOf } from "../core/address.js";
import { read, readPage } from "../core/api.js";
import { h } from "../core/dom.js";
import { ABSENT, count } from "../core/format.js";
import { region } from "../core/region.js";
import { named, t } from "../core/words.js";
import { accountColumns, quotaLegend } from "../parts/accounts.js";
import { gauge } from "../parts/bars.js";
import { chart } from "../parts/chart.js";
import { button } from "../parts/fields.js";
import { haltCauses, haltRemedy } from "../parts/halts.js";
import { detailHeading, facts, linkTo, panel, tiles } from "../parts/layout.js";
import { ledgerOf } from "../parts/ledger.js";
import { banner, emptyNote } from "../parts/notes.js";
import { layersLegend, layersTable } from "../parts/shelves.js";
import { linkColumn, paged, pagedTable } from "../parts/table.js";

const TREND = { onHand: "accent", held: "sky", committed: "blue", watermark: "amber" };

export function skuPage({ sku }) {
  const statement = h("a.button", { href: addressOf("statements", { sku }) }, t("sku.statement"));
  const [curves, trend] = trendOf(sku);
  const ledger = ledgerOf(sku);
  const refresh = button(t("action.refresh"), () => [trend, ledger].forEach((part) => part.reload()));
  return [
    detailHeading("stock", sku, receiveButton(sku), adjustButton(sku), statement, haltButton(sku)),
    h("div.subject", summary(sku)),
    panel(t("sku.layers"), layers(sku), layersLegend()),
    policy(sku),
    panel(named("page", "campaigns"), accounts(sku), quotaLegend()),
    panel(t("sku.history"), [curves, trend, ledger], refresh),
  ];
}

async function readStanding(sku) {
  const stock = await read("get-stock", { sku });
  return { stock, halt: stock.halted && (await read("list-halts", { sku })).halts?.[0] };
}

function summary(sku) {
  return region({
    load: () => readStanding(sku),
    ticks: () => 1,
    render: ({ stock, halt }) =>
      h(
        "div.stack",
        halt &&
          banner(
            "bad",
            h("div.line.grow", h("b", t("stock.halted")), haltCauses(halt), halt.loss && t("halts.lossHint")),
            haltRemedy(halt),
          ),
        tiles(
          ...["available", "onHand", "held", "committed", "watermark"].map((fact) => [
            named("Fact", fact),
            count(stock[fact]),
            t(`sku.about.${fact}`),
            fact === "watermark" && stock[fact] && "warn",
          ]),
        ),
      ),
  });
}

function layers(sku) {
  return paged({
    load: (fields, cursor) => readPage("list-shelves", "shelves", { sku }, 25, cursor),
    render: ({ rows }) => layersTable(rows),
    empty: () => t("sku.noShelves"),
  });
}

function accounts(sku) {
  return pagedTable({
    op: "list-accounts",
    list: "accounts",
    fields: { sku },
    limit: 10,
    key: (row) => row.campaign,
    columns: [linkColumn("campaign"), ...accountColumns()],
    empty: () => t("sku.noAccounts"),
  });
}

function policy(sku) {
  return region({
    load: () => Promise.all([read("get-policy", { sku }), read("get-stock", { sku }), read("get-settings")]),
    render: ([rules, { watermark }, settings]) =>
      h(
        "div.columns",
        panel(t("sku.zones"), zones(rules, watermark, settings)),
        panel(
          t("policy.title"),
          facts(
            [t("policy.mode"), named("Mode", rules.mode)],
            [t("policy.limit"), rules.mode === "SOFT" ? count(rules.limit) : ABSENT],
            [
              t("policy.waitlist"),
              rules.waitlist || rules.waiting ? t("policy.waiting", { n: rules.waiting }) : t("policy.off"),
            ],
            [t("policy.category"), rules.category ?? ABSENT],
            [t("policy.substitute"), linkTo("sku", rules.substitute) ?? ABSENT],
          ),
          policyButton(rules),
        ),
      ),
  });
}

function zones({ mode, limit }, watermark, { mediumRiskPercent, highRiskPercent }) {
  if (mode === "UNLIMITED") return emptyNote(t("sku.unlimited", { n: watermark }));
  if (mode === "HARD" || limit === 0)
    return emptyNote(watermark ? t("sku.beyond", { n: watermark }) : t("sku.noOverdraft"));
  const upTo = (percent) => Math.floor((limit * percent) / 100);
  return h(
    "div.padded",
    gauge(watermark, [
      ["good", named("Risk", "LOW"), upTo(mediumRiskPercent)],
      ["warn", named("Risk", "MEDIUM"), upTo(highRiskPercent)],
      ["bad", named("Risk", "HIGH"), limit],
    ]),
    h("small", t("sku.used", { n: watermark, limit })),
  );
}

function trendOf(sku) {
  const curves = chart({
    label: t("sku.history"),
    lines: Object.entries(TREND).map(([fact, tone]) => [named("Fact", fact), tone]),
    format: count,
    stepped: true,
  });
  const trend = region({
    load: () => Promise.all([read("get-trend", { sku, points: 120 }), read("get-status")]),
    ticks: () => Infinity,
    render([{ points: changes = [] }, status]) {
      // The last balances hold until now.
      const last = changes.at(-1);
      const points =
        Date.parse(last?.time) < Date.parse(status.time) ? [...changes, { ...last, time: status.time }] : changes;
      const line = (fact) => points.map((point) => point[fact]);
      curves.draw(
        line("time").map((time) => Date.parse(time) / 1000),
        ...Object.keys(TREND).map(line),
      );
    },
  });
  return [curves, trend];
}
