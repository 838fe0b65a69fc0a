// A table that sorts and searches any number of rows, and draws one page of them.
import { button, counted, el, readable } from "./dom.js";

const ALPHABETICAL = new Intl.Collator("en", { numeric: true });

export class Table {
  #columns;
  #pageSize;
  #rows = [];
  #found = [];
  #page = 0;
  #order = null;
  #body = el("tbody");
  #place = el("span", { className: "place" });
  #search = el("input", { type: "search", placeholder: "Search", oninput: () => this.#turn(0, true) });
  #back = button("Previous", () => this.#turn(this.#page - 1));
  #forward = button("Next", () => this.#turn(this.#page + 1));

  /**
   * A column has a `key` and may have a `title`, be `numeric`, and draw its own `cell(row)`. One
   * with no key is neither sorted nor searched. `tools` stand beside the search box.
   */
  constructor(title, columns, { pageSize = 15, tools = [] } = {}) {
    this.#columns = columns;
    this.#pageSize = pageSize;
    this.#search.ariaLabel = `Search: ${title}`;
    const head = el("thead", {}, el("tr", {}, columns.map((column) => this.#heading(column))));
    this.element = el("div", { className: "table" },
      el("div", { className: "tools" }, this.#search, tools),
      el("div", { className: "scroll", tabIndex: 0, role: "region", "aria-label": title },
        el("table", {}, head, this.#body)),
      el("div", { className: "pager" }, this.#place, this.#back, this.#forward));
  }

  /** The rows that the search finds, in the table's order. */
  get found() {
    return this.#found;
  }

  /** Shows other rows under the same search and order, on the same page if there is one. */
  show(rows) {
    this.#rows = rows;
    this.#turn(this.#page, true);
  }

  /** Those of some rows that hold the searched text. */
  search(rows) {
    const text = this.#search.value.trim();
    if (!text) return rows;
    const pattern = new RegExp(text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "i");
    const keys = this.#columns.filter((column) => column.key && !column.numeric).map((column) => column.key);
    return rows.filter((row) => keys.some((key) => pattern.test(row[key] ?? "")));
  }

  #heading(column) {
    const title = column.title ?? column.key;
    const heading = el("th", { scope: "col", className: column.numeric ? "number" : "" });
    const sort = () => {
      const sign = this.#order?.column === column ? -this.#order.sign : 1;
      this.#order = { column, sign };
      for (const other of heading.parentElement.children) other.ariaSort = null;
      heading.ariaSort = sign > 0 ? "ascending" : "descending";
      this.#turn(0, true);
    };
    heading.append(column.key ? button(title, sort) : title);
    return heading;
  }

  #sorted(rows) {
    if (!this.#order) return rows;
    const { column: { key, numeric }, sign } = this.#order;
    const compare = numeric ? (a, b) => a - b : ALPHABETICAL.compare;
    return rows.toSorted(({ [key]: a }, { [key]: b }) =>
      a === b ? 0 : a == null ? 1 : b == null ? -1 : sign * compare(a, b));
  }

  #turn(page, anew = false) {
    if (anew) this.#found = this.#sorted(this.search(this.#rows));
    const count = this.#found.length;
    const last = Math.max(0, Math.ceil(count / this.#pageSize) - 1);
    this.#page = Math.max(0, Math.min(page, last));
    const from = this.#page * this.#pageSize;
    const shown = this.#found.slice(from, from + this.#pageSize);
    this.#body.replaceChildren(...shown.map((row) => this.#line(row)));
    this.#place.textContent = last
      ? `${readable(from + 1)}–${readable(from + shown.length)} of ${counted(count, "row")}`
      : counted(count, "row");
    // A button that is disabled outright would drop the keyboard's place.
    this.#back.ariaDisabled = this.#page === 0;
    this.#forward.ariaDisabled = this.#page === last;
    this.#back.hidden = this.#forward.hidden = last === 0;
    this.#search.hidden = this.#rows.length <= this.#pageSize && !this.#search.value;
  }

  #line(row) {
    return el("tr", {}, this.#columns.map(({ key, numeric, cell }) => {
      const content = cell ? cell(row) : readable(row[key]);
      return el("td", { className: numeric ? "number" : content.length > 130 ? "long longer" : content.length > 42 ? "long" : "" }, content);
    }));
  }
}
