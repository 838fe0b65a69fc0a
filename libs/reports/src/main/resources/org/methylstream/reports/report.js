// Draws a report from the JSON in its page.
import { button, el, facts, readable } from "/figures/dom.js";
import { figure, frame, saveTsv } from "/figures/figure.js";
import { Table } from "/figures/table.js";

function records({ columns, rows }) {
  return rows.map((row) => Object.fromEntries(columns.map((key, i) => [key, row[i]])));
}

/** Fractions line up at the point, unless some are too small to show that way. */
function column(key, rows) {
  const values = rows.map((row) => row[key]).filter((value) => value != null);
  const numeric = typeof values[0] === "number";
  const aligned = numeric && !values.every(Number.isInteger) && values.every((value) => value === 0 || Math.abs(value) >= 0.01);
  const decimals = values.some((value) => Math.abs(value) >= 100) ? 1 : 4;
  return { key, numeric, cell: aligned && ((row) => row[key]?.toFixed(decimals) ?? "–") };
}

function tableBlock(block) {
  const rows = records(block);
  const table = new Table(block.title, block.columns.map((key) => column(key, rows)));
  table.show(rows);
  const saving = button("TSV", () => saveTsv(block.name, block.columns, table.found), { ariaLabel: `Save as TSV: ${block.title}` });
  return frame(block, true, [saving], table.element);
}

function finding({ type, title, text }) {
  return el("div", { className: `finding ${type}` }, el("strong", {}, `${type === "warning" ? "⚠" : "✓"} ${title}`), text);
}

const BLOCKS = {
  text: ({ text }) => el("p", {}, text),
  facts: ({ pairs }) => facts(pairs.map(([term, value]) => [term, readable(value)])),
  warning: finding,
  passed: finding,
  figure: (block) => figure(block, block.chart, records(block)).element,
  table: tableBlock,
};

const [title, subtitle, sections] = JSON.parse(document.getElementById("content").textContent);
document.title = title;
document.body.append(el("main", {},
  el("h1", {}, title),
  el("p", { className: "muted" }, subtitle),
  el("nav", { ariaLabel: "Sections" }, sections.map(([heading], i) => el("a", { href: `#section-${i + 1}` }, heading))),
  sections.map(([heading, blocks], i) => el("section", { id: `section-${i + 1}` },
    el("h2", {}, heading),
    el("div", { className: "blocks" }, blocks.map((block) => BLOCKS[block.type](block)))))));
