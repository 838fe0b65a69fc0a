// Lines of TSV and CSV, by the same rules as the command line's.

export function tsvLine(cells) {
  return cells.map((cell) => String(cell ?? "NA").replace(/[\x00-\x1f\x7f]/g, " ")).join("\t") + "\n";
}

export function csvLine(cells) {
  return cells.map((cell) => csvCell(String(cell))).join(",") + "\n";
}

/** Text that a spreadsheet would run as a formula gains an apostrophe, also after a semicolon. */
function csvCell(text) {
  const inert = /^[=+\-@\t\r]/.test(text) ? `'${text}` : text;
  if (!/[\x00-\x1f"\\,;]/.test(text)) return inert;
  return `"${inert.replace(/;(?="*[=+@-])/g, ";'").replaceAll('"', '""')}"`;
}
