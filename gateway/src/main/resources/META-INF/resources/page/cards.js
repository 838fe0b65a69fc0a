// The list of models, and each one's card.
import { el, facts, readable } from "../figures/dom.js";
import { figure, frame } from "../figures/figure.js";
import { Table } from "../figures/table.js";
import { byId, cardLink } from "./view.js";

const METRICS = ["auc", "auprc", "acc", "mcc", "sen", "spe", "pre", "f1"];
let drawing = null;

function show(title, ...content) {
  byId("cards").replaceChildren(el("section", {}, el("h1", { tabIndex: -1 }, title), content));
  byId("cards").querySelector("h1").focus();
}

export function showModels(cards) {
  const table = new Table("Models", [
    { key: "name", title: "Model", cell: (card) => cardLink(card.name) },
    { key: "modification", title: "Modification" },
    { key: "bases", title: "Bases" },
    { key: "window", title: "Window", numeric: true },
    { key: "description", title: "Description" },
  ], { pageSize: 50 });
  table.show(cards);
  show("Models", table.element);
}

function performance(card) {
  const rows = card.figures.map(({ set, n, metrics }) => ({
    set, n, ...Object.fromEntries(Object.entries(metrics).map(([key, value]) => [key, Number.isFinite(value) ? value : null])),
  }));
  const table = new Table("Performance", [
    { key: "set", title: "Windows" },
    { key: "n", numeric: true },
    ...METRICS.map((key) => ({ key, title: key.toUpperCase(), numeric: true, cell: (row) => row[key]?.toFixed(3) ?? "–" })),
  ], { pageSize: 50 });
  table.show(rows);
  const chart = figure(
    { name: "auc", title: "AUC on each set", caption: "Lines are 95% bootstrap intervals. An AUC of 0.5 is chance." },
    { kind: "bars", dots: true, wide: true, x: "auc", y: "set", low: "auc_low", high: "auc_high", xTitle: "AUC", xRange: [rows.some((row) => row.auc_low < 0.5) ? 0 : 0.5, 1] },
    rows.map(({ set, auc, auc_low, auc_high }) => ({ set, auc, auc_low, auc_high })));
  drawing?.dispose();
  drawing = chart.drawing;
  return el("section", {}, el("h2", {}, "Performance"),
    el("div", { className: "blocks" }, chart.element, frame({ name: "metrics", title: "Metrics at score 0.5" }, true, [], table.element)));
}

export function showCard(card) {
  show(card.name,
    el("p", {}, card.description),
    facts([
      ["Modification", card.modification], ["Bases scored", [...card.bases].join(", ")], ["Window", `${card.window} bases`],
      ["Base models", readable(card.base_models.length)], ["Meta-model", card.meta_model],
      ["Adapter filter", card.adapter_filter ? "on" : "off"],
    ]),
    facts([
      ["Trained on", card.training_data],
      ["p-values against", card.background],
      ["Notes", el("ul", {}, card.notes.map((note) => el("li", {}, note)))],
      ["Base models", card.base_models.join(", ")],
      ["Recipe", el("pre", {}, card.recipe)],
      ["Seed", String(card.seed)],
      ["Data SHA-256", el("code", {}, card.training_data_sha256)],
      ["Model SHA-256", el("code", {}, card.hash)],
    ], "card"));
  if (card.figures.length) byId("cards").append(performance(card));
}
