// A network of communities, and a heat map of more genes than there is room to name.
import { COLOURS, DIVERGING, FAINT, INK, SEQUENTIAL, categoryAxis, colourScale, distinct, extent } from "./axes.js";

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const NODE_SPACING = 24;
const DISC_MARGIN = 22;

/** Each community's disc, in rows that fit the width. Its nodes lie on a sunflower's spiral. */
function placeDiscs(communities, width) {
  const lines = [];
  for (const members of communities) {
    const radius = Math.min(width / 2, NODE_SPACING * Math.sqrt(members.length) + DISC_MARGIN);
    if (!lines.length || lines.at(-1).width + 2 * radius > width) lines.push({ discs: [], width: 0, height: 2 * radius });
    const line = lines.at(-1);
    line.discs.push({ members, radius, left: line.width });
    line.width += 2 * radius;
  }
  let top = 0;
  const discs = lines.flatMap((line) => {
    const gap = (width - line.width) / (line.discs.length + 1);
    const y = top + line.height / 2;
    top += line.height;
    return line.discs.map((disc, i) => ({ ...disc, x: disc.left + disc.radius + gap * (i + 1), y }));
  });
  return [discs, top];
}

/** Rows come community by community, the largest first, and each one's hubs first. */
export function network(chart, rows, width) {
  const names = distinct(rows, chart.series);
  const [discs, height] = placeDiscs(Map.groupBy(rows, (row) => row[chart.series]).values(), width - 30);
  const nodes = discs.flatMap(({ members, radius, x, y }, category) => members.map((member, i) => {
    const { [chart.y]: _, ...row } = member;
    const distance = (radius - DISC_MARGIN) * Math.sqrt((i + 0.5) / members.length);
    const round = row[chart.label] === "yes";
    return {
      name: row[chart.x], row, category,
      value: [x + distance * Math.cos(i * GOLDEN_ANGLE), y + distance * Math.sin(i * GOLDEN_ANGLE)],
      symbol: round ? "circle" : "diamond", symbolSize: round ? 10 : 14,
      label: { fontWeight: round ? "normal" : "bold" },
    };
  }));
  const links = rows.flatMap((row) => row[chart.y].split("|")
    .filter((target) => row[chart.x] < target)
    .map((target) => ({ source: row[chart.x], target })));
  return {
    height: height + 8,
    xAxis: { show: false, min: 0, max: width - 30 },
    yAxis: { show: false, min: 0, max: height, inverse: true },
    series: [{
      type: "graph", coordinateSystem: "cartesian2d", data: nodes, links,
      categories: names.map((name, i) => ({ name, itemStyle: { color: COLOURS[i % COLOURS.length] } })),
      label: { show: true, position: "bottom", distance: 3, fontSize: 9, color: INK, textBorderColor: "#fff", textBorderWidth: 2 },
      labelLayout: { hideOverlap: true },
      lineStyle: { color: FAINT, width: 0.6, opacity: 0.35 },
      emphasis: { focus: "adjacency", lineStyle: { color: INK, width: 1.2, opacity: 1 } },
    }],
  };
}

/** The first line of cells marks a class of the columns, and is drawn in ink. */
export function clusters(chart, rows, width) {
  const [across, down] = [distinct(rows, chart.x), distinct(rows, chart.y)];
  const signed = extent(rows, chart.value)[0] < 0;
  const data = rows.filter((row) => row[chart.value] !== 0).map((row) => ({
    value: [across.indexOf(row[chart.x]), down.indexOf(row[chart.y]), row[chart.value]], row,
    ...(row[chart.y] === down[0] && { visualMap: false, itemStyle: { color: INK } }),
  }));
  return {
    height: 110 + 15 * down.length,
    xAxis: categoryAxis("", across, { interval: "auto", rotate: 90, fontSize: 10, padding: [3, 0], hideOverlap: true }),
    yAxis: categoryAxis("", down, { width: 0.36 * width, fontSize: 11 }, { inverse: true }),
    dataZoom: [{ type: "slider", top: 6, height: 16, left: "38%", right: 240, showDetail: false, showDataShadow: false, brushSelect: false }],
    visualMap: colourScale(chart.value, signed ? -1 : 0, 1, signed ? DIVERGING : SEQUENTIAL),
    series: [{ type: "heatmap", data, progressive: 0 }],
  };
}
