// A scan's summary, track and table.
import { button, counted, el, facts, readable } from "../figures/dom.js";
import { frame } from "../figures/figure.js";
import { Table } from "../figures/table.js";
import { readRows } from "./api.js";
import { cutOff, describeCutOff } from "./cutoff.js";
import { FORMATS, download } from "./downloads.js";
import { explain } from "./explanation.js";
import { chosenModels } from "./form.js";
import { MOST_ROWS } from "./scan.js";
import { Track } from "./track.js";
import { byId, cardLink, markedWindow, showError } from "./view.js";

const KINDS = {
  "Calls": (row) => row.call === "yes",
  "Filtered sites": (row) => row.filter !== "PASS",
  "All sites": () => true,
};
const SKIPS = {
  off_end: "the window runs off the sequence",
  ambiguous: "the window holds a letter other than A, C, G, T or U",
  other_base: "the model does not score this base",
};
const MOST_UNSCORED = 5;

let scan = null;
let kindIsChosen = false;
let timer = null;

const kind = el("select", { ariaLabel: "Which sites" }, Object.keys(KINDS).map((name) => el("option", {}, name)));
kind.onchange = () => {
  kindIsChosen = true;
  refresh();
};
const track = new Track(explain, refreshCutOff);
const table = new Table("Sites", [
  { key: "sequence", title: "Sequence" },
  { key: "position", title: "Position", numeric: true },
  { key: "modification", title: "Site" },
  { key: "score", title: "Score", numeric: true, cell: (row) => row.score.toFixed(4) },
  { key: "p_value", title: "p-value", numeric: true, cell: (row) => row.p_value.toFixed(6) },
  { key: "call", title: "Call", cell: (row) => el("span", { className: row.call === "yes" ? "called" : "" }, row.call) },
  { key: "filter", title: "Filter" },
  { key: "model", title: "Model", cell: (row) => cardLink(row.model) },
  { key: "window", title: "Window", cell: (row) => markedWindow(row.window) },
  { title: "Explain", cell: whyButton },
], { tools: [kind] });

byId("track").append(track.element);
byId("sites").append(frame(
  { name: "sites", title: "Sites", caption: "Calls are ranked candidates: real sites are rarer than the cut-off. A download holds the rows that the table has found; BED, only their calls." },
  true,
  Object.keys(FORMATS).map((format) => button(format.toUpperCase(), () => save(format), { ariaLabel: `Download as ${format.toUpperCase()}` })),
  table.element));

function whyButton(row) {
  const why = () => {
    track.reveal(row);
    explain(row);
  };
  return button("Why?", why, { ariaLabel: `Explain ${row.sequence}, position ${row.position}` });
}

/** A job with more rows than the page holds is read again. */
function save(format) {
  const [source, wanted, limit] = [scan, KINDS[kind.value], cutOff()];
  const again = (take) => readRows(source.jobResults, {}, (rows) => take(table.search(source.judge(rows, limit).filter(wanted))));
  const saved = source.summary
    ? download(format, source.overflowed ? again : (take) => take(table.found))
    : Promise.reject(new Error("rows are still arriving; download once they are all here"));
  saved.catch((failure) => showError(failure.message, byId("sites")));
}

function remarks() {
  const { skipped = {}, unscored = [] } = scan.summary ?? {};
  const lines = Object.entries(skipped).filter(([, count]) => count > 0)
    .map(([reason, count]) => `${counted(count, "site")} skipped because ${SKIPS[reason] ?? reason}.`);
  for (const site of unscored.slice(0, MOST_UNSCORED)) lines.push(`${site.sequence} was not scored by ${site.model}: ${site.reason}.`);
  if (unscored.length > MOST_UNSCORED) lines.push("More windows were not scored.");
  if (scan.overflowed) lines.push(`The page shows and counts the first ${readable(MOST_ROWS)} rows. Downloads hold all, in input order.`);
  if (cutOff() > (scan.jobCutOff ?? 1)) lines.push(`This job kept the calls up to p = ${scan.jobCutOff}. Predict again for a wider cut-off.`);
  return lines.map((line) => el("li", {}, line));
}

function refreshCutOff() {
  describeCutOff(chosenModels(), scan && !scan.jobResults && track.sequence?.rows.length > 1 ? track.sequence : null);
}

/** Brings the view up to date with the rows and the cut-off. */
export function refresh() {
  clearTimeout(timer);
  timer = null;
  byId("results").hidden = !scan || (!scan.summary && scan.rows.length === 0);
  if (scan) {
    const calls = scan.judge(scan.rows, cutOff()).filter(KINDS.Calls).length;
    if (!kindIsChosen) kind.value = scan.isWindows() ? "All sites" : "Calls";
    byId("summary").replaceChildren(facts([
      ["Sequences", readable(scan.summary?.records ?? scan.sequences.length)],
      ["Sites scored", readable(scan.summary?.sites_scored ?? (scan.jobResults ? null : scan.rows.length))],
      ["Sites skipped", readable(scan.summary?.sites_skipped)],
      [`Calls at p ≤ ${Math.min(cutOff(), scan.jobCutOff ?? 1)}`, readable(calls)],
    ]));
    byId("remarks").replaceChildren(...remarks());
    table.show(scan.rows.filter(KINDS[kind.value]));
  }
  track.show(scan?.sequences ?? []);
  refreshCutOff();
}

/** Shows a scan, or none. */
export function showScan(next) {
  scan = next;
  kindIsChosen = false;
  refresh();
}

/** While rows stream in. The more there are, the longer a refresh takes, so the rarer it is. */
export function refreshSoon() {
  timer ??= setTimeout(refresh, 50 + scan.rows.length / 100);
}
