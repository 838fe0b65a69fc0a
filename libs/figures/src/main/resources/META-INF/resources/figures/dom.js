// Builds elements, shows numbers and saves files. Text only ever enters the page as text nodes.

/** An element. Keys with a hyphen, and role, are attributes; the others are properties. */
export function el(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  for (const [key, value] of Object.entries(properties)) {
    if (key.includes("-") || key === "role") element.setAttribute(key, value);
    else element[key] = value;
  }
  element.append(...children.flat().filter((child) => child != null && child !== false));
  return element;
}

export function button(label, onclick, properties = {}) {
  return el("button", { type: "button", onclick, ...properties }, label);
}

/** Terms and their values, side by side. */
export function facts(pairs, className = "facts") {
  const items = pairs.map(([term, value]) => el("div", {}, el("dt", {}, term), el("dd", {}, value)));
  return el("dl", { className }, items);
}

const WHOLE = new Intl.NumberFormat("en");

/** A cell as people read it: whole numbers in full, others to three or four digits. */
export function readable(value) {
  if (typeof value !== "number") return String(value ?? "–");
  if (Number.isInteger(value) || Math.abs(value) >= 1000) return WHOLE.format(Math.round(value));
  return Math.abs(value) < 1e-4 ? value.toExponential(1) : String(Number(value.toPrecision(4)));
}

export function counted(count, noun) {
  return `${readable(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function save(name, type, parts) {
  const href = URL.createObjectURL(new Blob(parts, { type }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
