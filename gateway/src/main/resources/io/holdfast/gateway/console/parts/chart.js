// Lines over time, drawn by uPlot.
import { h } from "../core/dom.js";
import { ABSENT, compact, moment } from "../core/format.js";
import uPlot from "../uplot.js";

const HEIGHT = 150;
const WHOLE_STEPS = [...Array(15).keys()].flatMap((power) => [1, 2, 5].map((step) => step * 10 ** power));

function colour(name) {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
}

function axes(whole) {
  const axis = { stroke: colour("muted"), font: `11px ${colour("font")}`, ticks: { show: false } };
  const times = (plot, ticks, index, space, step) => ticks.map((tick) => moment(tick * 1000, { seconds: step < 60 }));
  return [
    { ...axis, size: 26, space: 96, grid: { show: false }, values: times },
    {
      ...axis,
      size: 44,
      space: 28,
      grid: { stroke: colour("line"), width: 1 },
      values: (plot, ticks) => ticks.map(compact),
      ...(whole && { incrs: WHOLE_STEPS }),
    },
  ];
}

/** A value with no neighbour has no line to show it. */
function lonePoints(plot, line) {
  const has = (index) => (plot.data[line][index] ?? null) !== null;
  return [...plot.data[line].keys()].filter((index) => has(index) && !has(index - 1) && !has(index + 1));
}

/** Each line is [label, colour]. The element's `draw` takes the times in seconds, and then each line's values. */
export function chart({ label, lines, format, stepped = false, whole = true }) {
  const element = h("div.chart", { role: "img", "aria-label": label });
  // Away from the pointer, the legend has the newest values.
  const shown = (text) => (plot, value, line, index) => {
    const figure = index === null ? plot.data[line].at(-1) : value;
    return figure === null || figure === undefined ? ABSENT : text(figure);
  };
  const series = lines.map(([name, tone], place) => ({
    label: name,
    stroke: colour(tone),
    fill: place === 0 ? `${colour(tone)}14` : undefined,
    width: 1.5,
    points: { show: false, size: 4, filter: lonePoints },
    value: shown(format),
    ...(stepped && { paths: uPlot.paths.stepped({ align: 1 }) }),
  }));
  const options = {
    width: 0,
    height: HEIGHT,
    padding: [10, 24, 0, 0],
    axes: axes(whole),
    cursor: { y: false, drag: { x: false } },
    scales: {
      x: { range: (plot, first, last) => [Math.min(first, last - 10), last] },
      y: { range: (plot, least, most) => [0, Math.max(most ?? 0, 1) * 1.1] },
    },
    series: [{ label: "", value: shown((seconds) => moment(seconds * 1000)) }, ...series],
  };
  const plot = new uPlot(options, [[], ...lines.map(() => [])], element);
  const observer = new ResizeObserver(([{ contentRect }]) => {
    if (element.isConnected) return plot.setSize({ width: contentRect.width, height: HEIGHT });
    observer.disconnect();
    plot.destroy();
  });
  observer.observe(element);
  element.draw = (...data) => plot.setData(data);
  return element;
}
