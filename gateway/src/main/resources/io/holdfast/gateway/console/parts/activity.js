// The last five minutes of traffic, as figures and two charts.
import { read } from "../core/api.js";
import { h } from "../core/dom.js";
import { count, latency, rate } from "../core/format.js";
import { region } from "../core/region.js";
import { t } from "../core/words.js";
import { chart } from "./chart.js";
import { panel, tiles } from "./layout.js";

const WINDOW_SECONDS = 300;
const AVERAGED_SECONDS = 10;
const OVERLAP_SECONDS = 3;

export function activity() {
  const orders = chart({
    label: t("overview.ordersChart"),
    lines: [
      [t("overview.placed"), "accent"],
      [t("overview.paid"), "blue"],
      [t("overview.refused"), "amber"],
    ],
    format: count,
  });
  const delays = chart({
    label: t("overview.latencyChart"),
    lines: [
      ["p50", "accent"],
      ["p99", "blue"],
    ],
    format: (millis) => latency(millis * 1000),
    whole: false,
  });
  let seconds = [];
  let askedAt = 0;

  async function load() {
    const now = Date.now();
    const missed = Math.min(WINDOW_SECONDS, Math.ceil(Math.abs(now - askedAt) / 1000) + OVERLAP_SECONDS);
    const [reply, status] = await Promise.all([read("activity", { seconds: missed }), read("get-status")]);
    const fresh = reply.seconds.map((second) => ({ ...second, time: Date.parse(second.time) / 1000 }));
    if (fresh.length) {
      const oldest = fresh.at(-1).time - WINDOW_SECONDS;
      seconds = [...seconds.filter(({ time }) => time > oldest && time < fresh[0].time), ...fresh];
    }
    askedAt = now;
    return { reply, status };
  }

  function render({ reply, status }) {
    const line = (field, unit = 1) => seconds.map((second) => (field in second ? second[field] / unit : null));
    const mean = (field) =>
      line(field)
        .slice(-AVERAGED_SECONDS)
        .reduce((sum, value, _, all) => sum + value / all.length, 0);
    orders.draw(line("time"), line("reservations"), line("confirmations"), line("refusals"));
    delays.draw(line("time"), line("p50Micros", 1000), line("p99Micros", 1000));
    return tiles(
      [
        t("overview.ordersRate"),
        rate(mean("reservations")),
        t("overview.paidRate", { n: rate(mean("confirmations")) }),
      ],
      [
        t("overview.latency"),
        latency(reply.p99Micros),
        "p50Micros" in reply ? t("overview.median", { latency: latency(reply.p50Micros) }) : t("overview.noWrites"),
      ],
      [t("overview.liveOrders"), count(status.liveOrders), t("overview.waiting", { n: status.waitingOrders })],
      [t("overview.watermark"), count(status.watermark), t("overview.watermarkNote"), status.watermark && "warn"],
      [
        t("overview.halted"),
        count(status.haltedSkus),
        t("overview.ofSkus", { n: status.skus }),
        status.haltedSkus && "bad",
      ],
    );
  }

  return [
    region({ load, render, ticks: () => 1 }),
    h("div.columns.charts", panel(t("overview.ordersChart"), orders), panel(t("overview.latencyChart"), delays)),
  ];
}
