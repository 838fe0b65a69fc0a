// A chart with its title and caption, which follows its width and can be saved as SVG and TSV.
import { INK } from "./axes.js";
import { chartOptions } from "./charts.js";
import { inert, tsvLine } from "./delimited.js";
import { button, el, readable, save } from "./dom.js";

/** Tooltips are drawn, not written as HTML, so that no row's text can become markup. */
const COMMON = {
  animation: false,
  backgroundColor: "#fff",
  textStyle: { fontFamily: "Helvetica, Arial, sans-serif", color: INK },
  tooltip: {
    renderMode: "richText",
    confine: true,
    textStyle: { color: INK, fontSize: 12 },
    formatter: ({ data }) => Object.entries(data?.row ?? {}).map(([key, value]) => `${key}: ${readable(value)}`).join("\n"),
  },
};

export class Drawing {
  #options;
  #width = 0;

  /** `options(width)` gives those of ECharts, and a `height`. Nothing is drawn until it is in view. */
  constructor(description, options, onChart = () => {}) {
    this.#options = options;
    this.element = el("div", { className: "drawing", role: "img", "aria-label": description });
    this.onChart = onChart;
    this.watcher = new ResizeObserver(() => {
      if (this.element.clientWidth !== this.#width) requestAnimationFrame(() => this.draw());
    });
    this.watcher.observe(this.element);
  }

  draw() {
    const width = this.element.clientWidth;
    this.#width = width;
    if (width === 0) return;
    const { height, ...options } = this.#options(width);
    if (!this.chart) {
      this.chart = echarts.init(this.element, null, { width, height, devicePixelRatio: Math.max(2, devicePixelRatio) });
      this.onChart(this.chart);
    }
    this.chart.setOption({ ...COMMON, ...options }, { notMerge: true });
    if (width !== this.chart.getWidth() || height !== this.chart.getHeight()) this.chart.resize({ width, height });
  }

  /** At least as wide as a journal's column, whatever the screen. */
  saveSvg(name) {
    const width = Math.max(520, this.#width);
    const { height, ...options } = this.#options(width);
    const copy = echarts.init(null, null, { renderer: "svg", ssr: true, width, height });
    const dataZoom = options.dataZoom?.map((zoom) => ({ ...zoom, show: false }));
    copy.setOption({ ...COMMON, ...options, dataZoom });
    save(`${name}.svg`, "image/svg+xml", [copy.renderToSVGString()]);
    copy.dispose();
  }

  dispose() {
    this.watcher.disconnect();
    this.chart?.dispose();
    this.element.remove();
  }
}

/** A position such as +2 is text here for its sign's sake, and a spreadsheet reads it as the number. */
export function saveTsv(name, keys, rows) {
  const cell = (value) => (/^\+\d+$/.test(value) ? value : inert(value));
  const lines = rows.map((row) => tsvLine(keys.map((key) => cell(row[key]))));
  save(`${name}.tsv`, "text/tab-separated-values", [tsvLine(keys), lines.join("")]);
}

export function frame({ name, title, caption }, wide, buttons, content) {
  return el("figure", { className: wide ? "wide" : "", "data-name": name },
    el("div", { className: "heading" }, el("h3", {}, title), el("span", { className: "saving" }, buttons)),
    content,
    caption ? el("figcaption", {}, caption) : null);
}

/** The figure's element, and its drawing for whoever has to dispose of it. */
export function figure(about, chart, rows) {
  const drawing = new Drawing(about.title, (width) => chartOptions(chart, rows, width));
  const buttons = [
    button("SVG", () => drawing.saveSvg(about.name), { ariaLabel: `Save as SVG: ${about.title}` }),
    button("TSV", () => saveTsv(about.name, Object.keys(rows[0] ?? {}), rows), { ariaLabel: `Save as TSV: ${about.title}` }),
  ];
  return { element: frame(about, chart.wide, buttons, drawing.element), drawing };
}
