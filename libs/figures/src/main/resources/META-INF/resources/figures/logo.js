// Two-sample logos: stacks of letters above and below a line, each as tall as its row's value.
import { FAINT, INK, numberAxis, signed } from "./axes.js";

export const BASE_COLOURS = { A: "#009e73", C: "#0072b2", G: "#e69f00", U: "#d55e00" };

/** In percentage points, so that a weak logo looks weak. */
const LEAST_REACH = 15;

/** In pixels. A word that would be flatter reaches past its bar, which alone shows its value. */
const LEAST_LETTER = 11;

const GLYPHS = {
  A: "M0 100L38 0H62L100 100H78L70 76H30L22 100ZM36 59H64L50 20Z",
  C: "M100 30C92 10 76 0 53 0C20 0 0 20 0 50C0 80 20 100 53 100C76 100 92 90 100 70L79 64C74 77 66 83 53 83C33 83 23 71 23 50C23 29 33 17 53 17C66 17 74 23 79 36Z",
  G: "M98 28C90 9 75 0 53 0C20 0 0 20 0 50C0 80 20 100 53 100C72 100 88 95 100 85V46H52V62H78V76C71 81 63 83 53 83C33 83 23 71 23 50C23 29 33 17 53 17C65 17 73 22 77 33Z",
  U: "M0 0V60C0 87 17 100 50 100C83 100 100 87 100 60V0H76V60C76 76 68 83 50 83C32 83 24 76 24 60V0Z",
};

/** The largest value of a stack lies furthest from the line, and bears its label. A word reads downwards. */
export function logo(chart, rows) {
  const stackOf = (row) => `${row[chart.x]} ${row[chart.y] > 0}`;
  const reached = new Map();
  const data = rows.toSorted((a, b) => Math.abs(a[chart.y]) - Math.abs(b[chart.y])).map((row) => {
    const from = reached.get(stackOf(row)) ?? 0;
    reached.set(stackOf(row), from + row[chart.y]);
    return { value: [row[chart.x], from, from + row[chart.y]], row };
  });
  const renderItem = ({ dataIndex }, api) => {
    const { value: [position, from, to], row } = data[dataIndex];
    const [x, end] = api.coord([position, Math.max(from, to)]);
    const [step, size] = api.size([1, Math.abs(to - from)]);
    const letters = [...row[chart.letters]];
    const isWord = letters.length > 1;
    const tall = isWord ? Math.max(size, LEAST_LETTER * letters.length) : size;
    const top = to > 0 ? end + size - tall : end;
    const height = tall / letters.length;
    const wide = (isWord ? 0.62 : 0.9) * step;
    const children = letters.map((letter, i) => ({
      type: "path",
      shape: {
        pathData: GLYPHS[letter], layout: "cover",
        x: x - wide / 2, width: wide, y: top + (i + 0.04) * height, height: 0.92 * height,
      },
      style: { fill: BASE_COLOURS[letter] },
    }));
    if (isWord) {
      children.unshift({ type: "rect", shape: { x: x - 0.45 * step, width: 0.9 * step, y: end, height: size }, style: { fill: "#e1e6eb" } });
    }
    if (chart.label && step >= 18 && to === reached.get(stackOf(row))) {
      const place = to > 0 ? { y: top - 2, verticalAlign: "bottom" } : { y: top + tall + 3, verticalAlign: "top" };
      children.push({ type: "text", style: { text: String(row[chart.label]), x, ...place, align: "center", fontSize: 9, fill: "#56616d" } });
    }
    return { type: "group", children };
  };
  const [first, last] = chart.xRange;
  const ticks = Array.from({ length: last - first + 1 }, (_, i) => first + i).filter((at) => at % 5 === 0);
  const [low, high] = [Math.min(-LEAST_REACH, ...reached.values()), Math.max(LEAST_REACH, ...reached.values())];
  const margin = 0.06 * (high - low);
  return {
    height: 400,
    xAxis: numberAxis(chart.xTitle, [first - 0.6, last + 0.6], {
      axisLabel: { color: INK, formatter: signed, customValues: ticks, hideOverlap: true },
      axisTick: { show: true, customValues: ticks },
      splitLine: { show: false },
    }),
    yAxis: numberAxis(chart.yTitle, [low - margin, high + margin], {
      axisLabel: { color: INK, showMinLabel: false, showMaxLabel: false },
      splitLine: { show: false },
    }),
    series: [
      { type: "custom", data, renderItem, encode: { x: 0, y: [1, 2] } },
      { type: "line", data: [[first - 0.6, 0], [last + 0.6, 0]], symbol: "none", silent: true,
        lineStyle: { color: FAINT, width: 1 } },
    ],
  };
}
