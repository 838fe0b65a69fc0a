// The colours, axes and scales that all charts share.
import { readable } from "./dom.js";

/** Okabe and Ito's colours, which colour-blind readers can tell apart. */
export const COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#6b7280", "#111827"];
export const INK = "#1f2933";
export const FAINT = "#9aa5b1";
export const SEQUENTIAL = ["#f3f8fc", "#c6dbef", "#6baed6", "#2171b5", "#08306b"];
export const DIVERGING = ["#2166ac", "#92c5de", "#f7f7f7", "#f4a582", "#b2182b"];
export const LOW_TO_HIGH = ["#0072b2", "#9b7fb8", "#d7263d"];

export function numberAxis(name, range, more = {}) {
  return {
    type: "value", name, nameLocation: "middle", nameGap: 28, scale: true,
    min: range?.[0], max: range?.[1],
    nameTextStyle: { color: INK, fontSize: 13 },
    axisLabel: { color: INK, formatter: readable, hideOverlap: true },
    axisLine: { show: true, onZero: false, lineStyle: { color: FAINT } },
    axisTick: { show: true },
    splitLine: { lineStyle: { color: "#edf0f3" } },
    ...more,
  };
}

export function categoryAxis(name, data, labels = {}, more = {}) {
  return numberAxis(name, null, {
    type: "category", data: data.map(String),
    axisLabel: { color: INK, interval: 0, overflow: "truncate", ...labels },
    axisTick: { show: false },
    splitLine: { show: false },
    ...more,
  });
}

export function colourScale(title, min, max, colours, more = {}) {
  return {
    type: "continuous", min, max, dimension: 2, inRange: { color: colours },
    orient: "horizontal", top: 0, right: 12, itemWidth: 11, itemHeight: 110, hoverLink: false,
    text: [readable(Number(max.toPrecision(3))), `${title}   ${readable(Number(min.toPrecision(3)))}`],
    textStyle: { color: INK },
    ...more,
  };
}

export function distinct(rows, key) {
  return [...new Set(rows.map((row) => row[key]))];
}

export function extent(rows, key) {
  const widen = ([low, high], row) => [Math.min(low, row[key] ?? low), Math.max(high, row[key] ?? high)];
  const range = rows.reduce(widen, [Infinity, -Infinity]);
  return range[0] > range[1] ? [0, 0] : range;
}

/** A position in a window, counted from its site. */
export function signed(offset) {
  return offset > 0 ? `+${offset}` : String(offset).replace("-", "−");
}
