// Why a site has its score.
import { signed } from "../figures/axes.js";
import { el, facts, readable } from "../figures/dom.js";
import { figure } from "../figures/figure.js";
import { json } from "./api.js";
import { byId, markedWindow } from "./view.js";

const MOST_BARS = 12;
const dialog = byId("explanation");
const body = byId("explanation-body");
let figures = [];
let asking = null;

function shares(part, name, title, label) {
  const rows = part.shares.map((share) => ({ name: label(share), shap: share.shap }));
  const rest = rows.splice(MOST_BARS).reduce((sum, row) => sum + row.shap, part.rest);
  if (rest !== 0) rows.push({ name: "all others", shap: rest });
  const caption = `From ${readable(part.baseline)} on random sequence to ${readable(part.output)} here. SHAP values: ${part.method}.`;
  return figure({ name, title, caption }, { kind: "bars", diverging: true, x: "shap", y: "name", xTitle: `Added to the ${part.scale}` }, rows);
}

/** Every cell of the grid gets a row, so that the bases and positions keep their order. */
function changeMap({ window, changes }) {
  const known = new Map(changes.map((change) => [change.to + change.offset, change]));
  const rows = [..."ACGU"].flatMap((to) => [...window].map((from, i) => {
    const offset = i - (window.length >> 1);
    const { score = null, difference = null } = known.get(to + offset) ?? {};
    return { offset: signed(offset), from, to, score, difference: from === to ? 0 : difference, unchanged: from === to ? from : "" };
  }));
  const about = {
    name: "base-changes",
    title: "What each single-base change would do",
    caption: "Letters are the window as it is. Blue changes lower the score and red ones raise it.",
  };
  return figure(about, {
    kind: "heatMap", x: "offset", y: "to", value: "difference", label: "unchanged", wide: true, diverging: true,
    xTitle: "Position from the site", yTitle: "Changed to", valueTitle: "Change in score",
  }, rows);
}

function show(row, site) {
  figures = [
    changeMap(site),
    shares(site.stack, "base-model-shares", "Each base model's share", (share) => `${share.name}, score ${share.value.toFixed(2)}`),
    ...site.base_models.map((part, i) =>
      shares(part, `features-${i + 1}`, `Features behind ${part.name}`, ({ name, value }) => (value === null ? name : `${name} = ${readable(value)}`))),
  ];
  body.replaceChildren(
    facts([
      ["Score", row.score.toFixed(4)], ["p-value", row.p_value.toFixed(6)], ["Call", row.call],
      ["Filter", row.filter], ["Model", row.model], ["Window", markedWindow(row.window)],
    ]),
    el("div", { className: "blocks" },
      row.filter === "adapter" && el("div", { className: "finding warning" },
        "The bases after this site resemble the sequencing adapter, which the model has learnt as an artefact. It is never called."),
      figures.map(({ element }) => element)));
}

export async function explain(row) {
  asking?.abort();
  const { signal } = (asking = new AbortController());
  for (const { drawing } of figures.splice(0)) drawing.dispose();
  byId("explanation-title").textContent = `Why ${row.modification} at ${readable(row.position)} of ${row.sequence}?`;
  body.replaceChildren(el("p", { role: "status" }, "Working it out…"));
  dialog.showModal();
  try {
    const query = new URLSearchParams({ model: row.model });
    const { explanations: [site] } = await json(`v1/explain?${query}`, { method: "POST", body: row.window, signal });
    if (site?.score !== row.score) throw new Error("the model has been replaced since this scan; predict again");
    show(row, site);
  } catch (failure) {
    if (!signal.aborted) body.replaceChildren(el("div", { className: "finding warning", role: "alert" }, `Error: ${failure.message}`));
  }
}
