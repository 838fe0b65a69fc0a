// Rows as the files that `predict --window` writes.
import { csvLine, tsvLine } from "../figures/delimited.js";
import { save } from "../figures/dom.js";

const COLUMNS = ["sequence", "position", "base", "modification", "score", "p_value", "call", "filter", "model", "window"];

function cells(row) {
  const shown = { ...row, score: row.score.toFixed(4), p_value: row.p_value.toFixed(6) };
  return COLUMNS.map((key) => shown[key]);
}

/** BED cannot mark a call, so it holds nothing else. */
function bedLine({ sequence, position, modification, score, call }) {
  const scaled = Math.round(Math.round(score * 1e4) / 10);
  return call === "yes" ? tsvLine([sequence, position - 1, position, modification, scaled, "+"]) : "";
}

export const FORMATS = {
  csv: { type: "text/csv", header: csvLine(COLUMNS), line: (row) => csvLine(cells(row)) },
  tsv: { type: "text/tab-separated-values", header: tsvLine(COLUMNS), line: (row) => tsvLine(cells(row)) },
  bed: { type: "application/octet-stream", header: "", line: bedLine },
};

/** `source(take)` hands over the rows in batches. Nothing is saved unless it ends well. */
export async function download(format, source) {
  const { type, header, line } = FORMATS[format];
  const parts = [header];
  await source((rows) => parts.push(new Blob([rows.map(line).join("")])));
  save(`methylstream.${format}`, type, parts);
}
