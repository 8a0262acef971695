// Every page: where it stands in the navigation, and which count of get-status is its badge.
import { t } from "./core/words.js";
import { alertsPage } from "./pages/alerts.js";
import { campaignPage, campaignsPage } from "./pages/campaigns.js";
import { casesPage } from "./pages/cases.js";
import { checksPage } from "./pages/checks.js";
import { importPage } from "./pages/import.js";
import { indicatorsPage } from "./pages/indicators.js";
import { orderPage } from "./pages/order.js";
import { ordersPage } from "./pages/orders.js";
import { overviewPage } from "./pages/overview.js";
import { pendingPage } from "./pages/pending.js";
import { skuPage } from "./pages/sku.js";
import { sourcePage, sourcesPage } from "./pages/sources.js";
import { statementsPage } from "./pages/statements.js";
import { stockPage } from "./pages/stock.js";
import { variancesPage } from "./pages/variances.js";
import { heading } from "./parts/layout.js";

export const MENU = [
  {
    group: "selling",
    pages: {
      overview: { open: overviewPage },
      stock: { open: stockPage },
      campaigns: { open: campaignsPage },
      orders: { open: ordersPage },
    },
  },
  {
    group: "attention",
    pages: {
      alerts: { open: alertsPage, badge: "openAlerts" },
      pending: { open: pendingPage },
      cases: { open: casesPage, badge: "openCases" },
      variances: { open: variancesPage, badge: "openVariances" },
    },
  },
  { group: "supply", pages: { sources: { open: sourcesPage }, import: { open: importPage } } },
  {
    group: "books",
    pages: {
      checks: { open: checksPage },
      statements: { open: statementsPage },
      indicators: { open: indicatorsPage },
    },
  },
];

/** Each shows one thing, which the parameter of the page's own name gives. */
const DETAILS = {
  sku: { open: skuPage, under: "stock" },
  campaign: { open: campaignPage, under: "campaigns" },
  order: { open: orderPage, under: "orders" },
  source: { open: sourcePage, under: "sources" },
};

const NOT_FOUND = { open: () => heading(t("shell.notFound"), t("shell.notFoundHint")) };
const PAGES = new Map([...MENU.flatMap(({ pages }) => Object.entries(pages)), ...Object.entries(DETAILS)]);

export function pageNamed(name, parameters) {
  const page = PAGES.get(name);
  return page && (!page.under || parameters[name]) ? page : NOT_FOUND;
}
