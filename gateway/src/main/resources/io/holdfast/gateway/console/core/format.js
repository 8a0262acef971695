// Numbers and times as people read them.
import { locale, t } from "./words.js";

export const ABSENT = "–";

const formats = new Map();

/** Making a format costs far more than using it. */
function formatOf(Kind, options) {
  const key = locale + JSON.stringify(options);
  if (!formats.has(key)) formats.set(key, new Kind(locale, options));
  return formats.get(key);
}

function number(value, options) {
  return value === undefined ? ABSENT : formatOf(Intl.NumberFormat, options).format(value);
}

export const count = (value) => number(value, { maximumFractionDigits: 0 });
export const signed = (value) => number(value, { signDisplay: "exceptZero" });
export const wholePercent = (value) => number(value / 100, { style: "percent" });
export const compact = (value) => number(value, { notation: "compact", maximumSignificantDigits: 3 });
export const rate = (value) => number(value, { maximumFractionDigits: value < 10 ? 1 : 0 });
export const money = (minor) => number(minor && minor / 100, { minimumFractionDigits: 2 });
export const percent = (bps) =>
  number(bps && bps / 10_000, { style: "percent", minimumFractionDigits: bps % 10_000 ? 1 : 0 });
export const times = (hundredths) => `${number(hundredths / 100, { minimumFractionDigits: 2 })}×`;

export function latency(micros) {
  return micros === undefined ? ABSENT : `${number(micros / 1000, { maximumSignificantDigits: 3 })} ms`;
}

export function duration(seconds) {
  if (seconds === undefined) return ABSENT;
  if (seconds < 1) return `< ${t("time.seconds", { n: 1 })}`;
  if (seconds < 90) return t("time.seconds", { n: Math.round(seconds) });
  if (seconds < 90 * 60) return t("time.minutes", { n: Math.round(seconds / 60) });
  if (seconds < 48 * 3600) return t("time.hours", { n: Math.round(seconds / 3600) });
  return t("time.days", { n: Math.round(seconds / 86_400) });
}

const CLOCK = { hour: "2-digit", minute: "2-digit", hourCycle: "h23" };

/** In the browser's time zone, with as much of the date as differs from today's. */
export function moment(time, { seconds = true } = {}) {
  if (time === undefined) return ABSENT;
  const [date, today] = [new Date(time), new Date()];
  return formatOf(Intl.DateTimeFormat, {
    ...CLOCK,
    ...(seconds && { second: "2-digit" }),
    ...(date.toDateString() !== today.toDateString() && { month: "short", day: "numeric" }),
    ...(date.getFullYear() !== today.getFullYear() && { year: "numeric" }),
  }).format(date);
}

/** The value of a datetime-local input. */
export function localInput(date) {
  return new Date(date - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

export function instantOf(localValue) {
  return localValue ? new Date(localValue).toISOString() : undefined;
}
