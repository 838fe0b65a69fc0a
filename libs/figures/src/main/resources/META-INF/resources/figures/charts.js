// Turns a chart, which names the columns to draw, and its rows into the options of ECharts.
import { COLOURS, DIVERGING, FAINT, INK, LOW_TO_HIGH, SEQUENTIAL, categoryAxis, colourScale, distinct, extent, numberAxis } from "./axes.js";
import { clusters, network } from "./genes.js";
import { logo } from "./logo.js";

const ROW_HEIGHT = 24;
const LEGEND_LINE = 22;
const WRAPPED = { overflow: "break", lineHeight: 12 };

/** The options, with the `height` that they need at this width. */
export function chartOptions(chart, rows, width) {
  const kinds = { lines, points, bars, columns, heatMap, swarm, logo, network, clusters };
  const options = kinds[chart.kind](chart, rows, width);
  const names = chart.series ? distinct(rows, chart.series).map(String) : [];
  const top = options.visualMap ? 34 : 12 + LEGEND_LINE * legendLines(names, width);
  return {
    ...options,
    height: top + (options.height ?? (chart.wide ? 290 : 320)),
    grid: { top, left: 8, right: 22, bottom: 8, outerBoundsMode: "same", outerBoundsContain: "all" },
    legend: { show: names.length > 0, data: names, top: 0, itemWidth: 16, itemHeight: 10, textStyle: { color: INK } },
  };
}

function legendLines(names, width) {
  let count = 0;
  let free = 0;
  for (const name of names) {
    const needed = 32 + 6.3 * name.length;
    if (needed > free) [count, free] = [count + 1, width - 10];
    free -= needed;
  }
  return count;
}

/** One series for each value of the chart's `series` column. */
function seriesOf(chart, rows, place, style) {
  const groups = [...Map.groupBy(rows, (row) => String(row[chart.series] ?? ""))];
  return groups.map(([name, own], index) => ({
    name,
    color: COLOURS[index % COLOURS.length],
    data: own.map((row) => ({ value: place(row), row })),
    ...style(own, index, groups.length),
  }));
}

/** Error bars for some series, along the axis `along` (0 or 1), beside each other where bars are. */
function intervals(chart, all, along, sideBySide) {
  if (!chart.low) return [];
  return all.map(({ name, data }, index) => ({
    type: "custom", name, silent: true, z: 5, clip: true,
    data: data.map(({ value, row }) => [value[1 - along], row[chart.low], row[chart.high]]),
    encode: along ? { x: 0, y: [1, 2] } : { y: 0, x: [1, 2] },
    renderItem(_, api) {
      const shift = sideBySide ? api.barLayout({ count: all.length, ...BAR_GAPS })[index].offsetCenter : 0;
      const [[x1, y1], [x2, y2]] = [1, 2].map((end) => {
        const point = api.coord(along ? [api.value(0), api.value(end)] : [api.value(end), api.value(0)]);
        point[1 - along] += shift;
        return point;
      });
      const stroke = sideBySide && !chart.dots ? INK : all[index].color;
      const cap = (x, y) => (along ? `M${x - 3} ${y}h6` : `M${x} ${y - 3}v6`);
      const pathData = `M${x1} ${y1}L${x2} ${y2}${cap(x1, y1)}${cap(x2, y2)}`;
      return Number.isNaN(x1 + y1 + x2 + y2) ? null : { type: "path", shape: { pathData }, style: { stroke, fill: "none", lineWidth: 1.2 } };
    },
  }));
}

function plane(chart, series) {
  const diagonal = {
    type: "line", data: [[0, 0], [1, 1]], symbol: "none", silent: true, z: 1,
    lineStyle: { color: FAINT, width: 1, type: "dashed" },
  };
  const whole = series.every(({ data }) => data.every(({ value }) => Number.isInteger(value[0])));
  const counts = whole && !chart.xRange && series.every(({ data }) => data.every(({ value }) => value[0] > 0));
  const steps = whole && !chart.xRange ? { minInterval: 1, ...(counts && chart.low ? { min: 0, boundaryGap: [0, "2%"] } : {}) } : {};
  return {
    xAxis: numberAxis(chart.xTitle, chart.xRange, chart.logX ? { type: "log", max: chart.xRange?.[1] ?? "dataMax" } : steps),
    yAxis: numberAxis(chart.yTitle, chart.yRange),
    series: [...series, ...intervals(chart, series, 1, false), ...(chart.diagonal ? [diagonal] : [])],
  };
}

function lines(chart, rows) {
  return plane(chart, seriesOf(chart, rows, (row) => [row[chart.x], row[chart.y]], (own, index) => ({
    type: "line", symbol: "circle", symbolSize: own.length > 30 ? 0 : 6, z: index ? 2 : 3,
    lineStyle: { width: index ? 1.5 : 2.2, type: index < COLOURS.length ? "solid" : "dashed" },
  })));
}

function points(chart, rows) {
  const few = rows.length < 100;
  return plane(chart, seriesOf(chart, rows, (row) => [row[chart.x], row[chart.y]], () => ({
    type: "scatter", symbolSize: few ? 9 : 5, progressive: 0, itemStyle: { opacity: few ? 0.9 : 0.65 },
    label: { show: Boolean(chart.label), position: "right", color: INK, formatter: ({ data }) => data.row[chart.label] ?? "" },
    labelLayout: { hideOverlap: true },
  })));
}

const BAR_GAPS = { barGap: "10%", barCategoryGap: "30%" };

/** A lone series that runs both ways is coloured by its sign. */
function barSeries(chart, rows, place, value) {
  const bySign = !chart.series && (chart.diverging || extent(rows, value)[0] < 0);
  const colour = ({ data }) => COLOURS[data.row[value] > 0 ? 1 : 0];
  return seriesOf(chart, rows, place, () => ({ type: "bar", ...BAR_GAPS, itemStyle: bySign ? { color: colour } : {} }));
}

/** A row has room for two lines, which a phone needs. */
function sideLabels(title, names, width) {
  const lines = (6 * Math.max(...names.map((name) => String(name).length))) / (0.44 * width);
  return categoryAxis(title, names, { width: 0.44 * width, ...(lines > 1 && lines < 2 ? WRAPPED : {}) }, { inverse: true });
}

/** With `dots` the axis need not start at zero, which a bar's must. */
function bars(chart, rows, width) {
  const names = distinct(rows, chart.y);
  const place = (row) => [row[chart.x], names.indexOf(row[chart.y])];
  const count = distinct(rows, chart.series).length;
  const band = Math.max(ROW_HEIGHT + (width < 450 ? 5 : 0), 13 * count + 4);
  const series = chart.dots
    ? seriesOf(chart, rows, place, (_, index) => ({
        type: "scatter", symbolSize: 8, itemStyle: { opacity: 1 },
        symbolOffset: [0, (index - (count - 1) / 2) * band * 0.7 * 1.1 / (1.1 * count - 0.1)],
      }))
    : barSeries(chart, rows, place, chart.x);
  return {
    height: 56 + band * names.length,
    xAxis: numberAxis(chart.xTitle, chart.xRange, { scale: Boolean(chart.dots), splitNumber: width < 600 ? 4 : 6 }),
    yAxis: sideLabels(chart.yTitle, names, width),
    series: [...series, ...intervals(chart, series, 0, true)],
  };
}

function footLabels(title, names, room) {
  const longest = names.reduce((most, name) => Math.max(most, String(name).length), 0);
  const slanted = 6.5 * longest > room / names.length && longest > 5;
  const labels = slanted ? { rotate: 40, width: 130 } : { interval: longest > 5 ? 0 : "auto" };
  return [categoryAxis(title, names, labels), slanted ? Math.min(85, 4.2 * longest) : 0];
}

function columns(chart, rows, width) {
  const names = distinct(rows, chart.x);
  const series = barSeries(chart, rows, (row) => [names.indexOf(row[chart.x]), row[chart.y]], chart.y);
  return {
    xAxis: footLabels(chart.xTitle, names, width - 80)[0],
    yAxis: numberAxis(chart.yTitle, chart.yRange, { scale: false }),
    series: [...series, ...intervals(chart, series, 1, true)],
  };
}

/** Values of both signs get a scale that is white at zero. Cells are numbered where there is room. */
function heatMap(chart, rows, width) {
  const [across, down] = [distinct(rows, chart.x), distinct(rows, chart.y)];
  const [least, most] = extent(rows, chart.value);
  const reach = Math.max(-least, most);
  const diverges = chart.diverging || least < 0;
  const [low, high] = diverges ? [-reach, reach] : [least, most];
  const isDark = (value) => (diverges ? Math.abs(value) > 0.7 * reach : value - low > 0.58 * (high - low) || low === high);
  const [xAxis, slant] = footLabels(chart.xTitle, across, 0.75 * width);
  const few = down.length <= 8;
  const wraps = few && down.some((name) => String(name).includes(", "));
  const numbered = (0.7 * width) / across.length > 31;
  const data = rows.filter((row) => row[chart.value] != null).map((row) => ({
    value: [across.indexOf(row[chart.x]), down.indexOf(row[chart.y]), row[chart.value]], row,
    label: { color: isDark(row[chart.value]) ? "#fff" : INK },
  }));
  const text = ({ data: { value, row } }) => (chart.label ? (row[chart.label] ?? "") : value[2].toFixed(3));
  return {
    height: 56 + slant + (few ? 40 : ROW_HEIGHT) * down.length,
    xAxis: { ...xAxis, axisLine: { show: false } },
    yAxis: categoryAxis(chart.yTitle, down, wraps ? { width: 0.26 * width, ...WRAPPED } : { width: 0.4 * width }, {
      inverse: true, axisLine: { show: false },
    }),
    visualMap: colourScale(chart.valueTitle ?? chart.value, low, high, diverges ? DIVERGING : SEQUENTIAL),
    series: [{
      type: "heatmap", data, progressive: 0, itemStyle: { borderColor: "#fff", borderWidth: 1 },
      label: { show: numbered || Boolean(chart.label), fontSize: Math.min(11, (1.3 * (width - 90)) / across.length), formatter: text },
    }],
  };
}

/** Each name's points, spread sideways where they crowd, and coloured by `shade` from 0 to 1. */
function swarm(chart, rows, width) {
  const names = distinct(rows, chart.y);
  const [least, most] = extent(rows, chart.x);
  const bin = (row) => Math.round((90 * (row[chart.x] - least)) / (most - least || 1));
  const data = [...Map.groupBy(rows, (row) => row[chart.y]).values()].flatMap((own, line) => {
    const piles = [...Map.groupBy(own, bin).values()];
    const step = Math.min(2, 22 / Math.max(...piles.map((pile) => pile.length)));
    // Beside one great pile, as of a k-mer's zeros, the small ones would each look like one point.
    const stepOf = (pile) => Math.max(step, Math.min(1.5, 10 / pile.length));
    return piles.flatMap((pile) => pile.map((row, i) => ({
      value: [row[chart.x], line, row[chart.shade]], row,
      symbolOffset: [0, (i % 2 ? 1 : -1) * Math.ceil(i / 2) * stepOf(pile)],
    })));
  });
  return {
    height: 56 + 29 * names.length,
    xAxis: numberAxis(chart.xTitle, chart.xRange, { splitNumber: width < 600 ? 4 : 6 }),
    yAxis: { ...sideLabels(chart.yTitle, names, width), axisLine: { onZero: true, lineStyle: { color: FAINT } } },
    visualMap: colourScale("", 0, 1, LOW_TO_HIGH, { text: ["high", `${chart.valueTitle ?? chart.shade}   low`] }),
    series: [{ type: "scatter", data, symbolSize: 4.5, progressive: 0, itemStyle: { opacity: 0.85 } }],
  };
}
