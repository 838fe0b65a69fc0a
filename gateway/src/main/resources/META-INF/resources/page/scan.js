// The rows of one scan, as far as the page holds them.

export const MOST_ROWS = 500_000;

export class Scan {
  rows = [];
  /** Each has an `id` and its `rows`. Ids may repeat. */
  sequences = [];
  summary = null;
  overflowed = false;
  #reached = new Map();

  /** A job holds only the calls at its `jobCutOff`, and can give them again from `jobResults`. */
  constructor({ jobCutOff = null, jobResults = null } = {}) {
    this.jobCutOff = jobCutOff;
    this.jobResults = jobResults;
  }

  add(rows, cutOff) {
    const room = MOST_ROWS - this.rows.length;
    this.overflowed ||= rows.length > room;
    for (const row of this.judge(rows.slice(0, room), cutOff)) {
      let sequence = this.sequences.at(-1);
      if (sequence?.id !== row.sequence || row.position <= this.#reached.get(row.model)) {
        sequence = { id: row.sequence, index: this.sequences.length, rows: [] };
        this.sequences.push(sequence);
        this.#reached.clear();
      }
      this.#reached.set(row.model, row.position);
      row.owner = sequence;
      sequence.rows.push(row);
      this.rows.push(row);
    }
  }

  /** Marks which of these rows are calls at a cut-off, and returns them all. */
  judge(rows, cutOff) {
    const limit = Math.min(cutOff, this.jobCutOff ?? 1);
    for (const row of rows) row.call = row.filter === "PASS" && row.p_value <= limit ? "yes" : "no";
    return rows;
  }

  /** Whether the input was separate windows, whose rows are all wanted, called or not. */
  isWindows() {
    return this.rows.every((row) => row.position === (row.window.length + 1) / 2);
  }
}
