// The scores along one sequence, with its calls and filtered sites marked.
import { COLOURS, INK, distinct, numberAxis } from "../figures/axes.js";
import { button, el, readable } from "../figures/dom.js";
import { Drawing, frame } from "../figures/figure.js";
import { BASE_COLOURS } from "../figures/logo.js";

const MOST_LISTED = 1000;
const NARROWEST = 20;
const CAPTION = "Each bar is a site's score. Drag the handles or use the buttons to zoom, and click a site to see why it has its score.";

export class Track {
  sequence = null;
  #sequences = [];
  #view = null;
  #onPick;
  #list = el("select", { ariaLabel: "Sequence", onchange: () => this.#step(Number(this.#list.value)) });
  #model = el("select", { ariaLabel: "Model on the track", onchange: () => this.#drawing.draw() });
  #drawing = new Drawing("Scores along the sequence; the table below lists them", (width) => this.#options(width), (chart) => this.#listen(chart));

  constructor(onPick, onSequence) {
    this.#onPick = onPick;
    this.onSequence = onSequence;
    const tool = (label, ariaLabel, action) => button(label, action, { ariaLabel, title: ariaLabel });
    const tools = el("div", { className: "tools" },
      el("span", { className: "group" },
        this.#list,
        tool("‹", "Previous sequence", () => this.#step(this.sequence.index - 1)),
        tool("›", "Next sequence", () => this.#step(this.sequence.index + 1))),
      this.#model,
      el("span", { className: "group" },
        tool("+", "Zoom in", () => this.#move(0.4, 0)),
        tool("−", "Zoom out", () => this.#move(2.5, 0)),
        tool("←", "Move towards the 5′ end", () => this.#move(1, -0.5)),
        tool("→", "Move towards the 3′ end", () => this.#move(1, 0.5))));
    const saving = tool("SVG", "Save as SVG: the track", () => this.#drawing.saveSvg("track"));
    const about = { name: "track", title: "Scores along the sequence", caption: CAPTION };
    this.element = frame(about, true, [saving], el("div", {}, tools, this.#drawing.element));
  }

  /** Stays on its sequence while more arrive. */
  show(sequences) {
    if (sequences !== this.#sequences || !this.sequence) [this.sequence, this.#view] = [sequences[0] ?? null, null];
    this.#sequences = sequences;
    this.element.hidden = !this.sequence;
    if (!this.sequence) return;
    const listed = new Set([...sequences.slice(0, MOST_LISTED), this.sequence]);
    this.#list.replaceChildren(...[...listed].map(({ id, index }) => el("option", { value: index }, id)));
    this.#list.value = this.sequence.index;
    const [models, chosen] = [distinct(this.sequence.rows, "model").sort(), this.#model.value];
    this.#model.replaceChildren(...models.map((model) => el("option", { value: model, selected: model === chosen }, model)));
    this.#model.hidden = models.length < 2;
    this.#drawing.draw();
  }

  /** Turns to a row's sequence and model. */
  reveal(row) {
    if (row.owner !== this.sequence) this.#step(row.owner.index);
    this.#model.value = row.model;
    this.#drawing.draw();
  }

  #rows() {
    const model = this.#model.value;
    return this.sequence.rows.filter((row) => row.model === model);
  }

  #step(index) {
    if (!this.#sequences[index]) return;
    [this.sequence, this.#view] = [this.#sequences[index], null];
    this.show(this.#sequences);
    this.onSequence();
  }

  #end() {
    const last = this.sequence.rows.at(-1);
    return last.position + (last.filter === "edge" ? 1 : (last.window.length + 1) / 2);
  }

  #move(scale, shift) {
    const [from, to] = this.#view ?? [0, this.#end()];
    const span = Math.min(this.#end(), Math.max(NARROWEST, (to - from) * scale));
    const start = Math.max(0, Math.min(this.#end() - span, (from + to - span) / 2 + shift * span));
    this.#view = [Math.round(start), Math.round(start + span)];
    this.#drawing.draw();
  }

  #listen(chart) {
    chart.on("datazoom", ({ start, end }) => (this.#view = [start, end].map((percent) => (percent * this.#end()) / 100)));
    chart.getZr().on("click", ({ offsetX: x, offsetY: y }) => {
      if (!chart.containPixel("grid", [x, y])) return;
      const [from, to] = [x - 8, x + 8].map((at) => chart.convertFromPixel("grid", [at, y])[0]);
      const distance = (row) => {
        const [rowX, rowY] = chart.convertToPixel("grid", [row.position, row.score]);
        return Math.hypot(rowX - x, (rowY - y) / 2);
      };
      const near = this.#rows().filter((row) => row.position > from - 0.5 && row.position < to + 0.5);
      if (near.length) this.#onPick(near.reduce((best, row) => (distance(row) < distance(best) ? row : best)));
    });
  }

  #options(width) {
    const [rows, id] = [this.#rows(), this.sequence.id];
    const [startValue, endValue] = this.#view ?? [0, this.#end()];
    const marks = (name, own, style) => ({
      name, type: "scatter", progressive: 0, large: true, z: 3, data: own.map((row) => [row.position, row.score]),
      tooltip: { formatter: ({ dataIndex }) => describe(own[dataIndex]) }, ...style,
    });
    const calls = marks(`Call by ${this.#model.value}`, rows.filter((row) => row.call === "yes"), {
      symbolSize: 10, z: 4, itemStyle: { color: COLOURS[1], borderColor: "#fff", borderWidth: 0.5, opacity: 1 },
    });
    const filtered = [...Map.groupBy(rows.filter((row) => row.filter !== "PASS"), (row) => row.filter)].map(([filter, own]) =>
      marks(`Filtered: ${filter}`, own, { symbol: filter === "edge" ? "diamond" : "triangle", symbolSize: 7, color: "#56616d" }));
    const top = 14 + 22 * Math.ceil(((1 + filtered.length) * 140) / width);
    return {
      height: 255 + top,
      grid: { top, left: 50, right: 16, bottom: 88 },
      legend: { top: 0, itemWidth: 10, itemHeight: 10, itemGap: 18, textStyle: { color: INK } },
      xAxis: numberAxis(`Position in ${id.length > 40 ? `${id.slice(0, 40)}…` : id}`, [0, this.#end()], {
        minInterval: 1, nameGap: 40, splitLine: { show: false }, axisTick: { show: false },
        axisLabel: { color: INK, formatter: readable, hideOverlap: true, margin: 22, showMinLabel: false, showMaxLabel: false },
      }),
      yAxis: numberAxis("Score", [0, 1], { nameGap: 34 }),
      dataZoom: [{
        type: "slider", filterMode: "none", startValue, endValue, minValueSpan: NARROWEST,
        height: 16, bottom: 8, showDataShadow: false, showDetail: false, brushSelect: false,
      }],
      series: [
        { type: "custom", silent: true, data: [[0, 0]], renderItem: ({ coordSys }, api) => scoreBars(rows, coordSys, api) },
        calls,
        ...filtered,
      ],
    };
  }
}

function describe(row) {
  return `${row.modification} at ${readable(row.position)}\nscore ${row.score}, p ${row.p_value}`;
}

/** At most one bar for each pixel, the highest, so that any length draws quickly. Bases show once they fit. */
function scoreBars(rows, area, api) {
  const [origin, floor] = api.coord([0, 0]);
  const step = api.coord([1, 0])[0] - origin;
  const highest = new Map();
  const letters = new Map();
  for (const { position, score, window } of rows) {
    const x = origin + position * step;
    if (x <= area.x || x >= area.x + area.width - 0.5) continue;
    const pixel = step < 1 ? Math.round(x) : x;
    highest.set(pixel, Math.max(score, highest.get(pixel) ?? 0));
    if (step >= 9) [...window].forEach((base, i) => letters.set(position + i - (window.length >> 1), base));
  }
  const width = Math.max(1, Math.min(14, 0.7 * step));
  const bars = [...highest].map(([x, score]) => `M${x - width / 2} ${floor}v${-score * area.height}h${width}V${floor}Z`);
  const bases = [...letters]
    .map(([position, text]) => ({ position, text, x: origin + position * step }))
    .filter(({ position, x }) => position > 0 && x > area.x && x < area.x + area.width - 1)
    .map(({ text, x }) => ({
      type: "text", style: { text, x, y: floor + 5, align: "center", font: "bold 12px monospace", fill: BASE_COLOURS[text] },
    }));
  return { type: "group", children: [{ type: "path", shape: { pathData: bars.join("") }, style: { fill: "#a9c9e0" } }, ...bases] };
}
