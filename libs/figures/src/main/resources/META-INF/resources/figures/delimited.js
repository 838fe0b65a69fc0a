// Lines of TSV and CSV, by the same rules as the command line's.

export function tsvLine(cells) {
  return cells.map((cell) => String(cell ?? "NA").replace(/[\x00-\x1f\x7f]/g, " ")).join("\t") + "\n";
}

/** For a TSV that people open in a spreadsheet: text that it would run gains an apostrophe. */
export function inert(cell) {
  return typeof cell === "string" && /^["=+\-@\t\r]/.test(cell) ? `'${cell}` : cell;
}

export function csvLine(cells) {
  return cells.map((cell) => csvCell(String(cell))).join(",") + "\n";
}

/** Text that a spreadsheet would run as a formula gains an apostrophe, also after a semicolon. */
function csvCell(text) {
  const safe = text.startsWith('"') ? text : inert(text);
  if (!/[\x00-\x1f"\\,;]/.test(text)) return safe;
  return `"${safe.replace(/;(?="*[=+@-])/g, ";'").replaceAll('"', '""')}"`;
}
