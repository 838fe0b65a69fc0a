// Draws a report from the JSON in its page.
import { button, el, facts, readable } from "/figures/dom.js";
import { figure, frame, saveTsv } from "/figures/figure.js";
import { Table } from "/figures/table.js";

function records({ columns, rows }) {
  return rows.map((row) => Object.fromEntries(columns.map((key, i) => [key, row[i]])));
}

function tableBlock(block) {
  const rows = records(block);
  const isNumeric = (key) => typeof rows.find((row) => row[key] != null)?.[key] === "number";
  const table = new Table(block.title, block.columns.map((key) => ({ key, numeric: isNumeric(key) })));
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
