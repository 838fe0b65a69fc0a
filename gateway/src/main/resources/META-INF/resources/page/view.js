// Pieces that several views show.
import { el } from "../figures/dom.js";

export function byId(id) {
  return document.getElementById(id);
}

/** Shows an error after some element, or hides the last one. */
export function showError(message, after) {
  const box = byId("error");
  box.hidden = !message;
  if (!message) return;
  after.after(box);
  box.textContent = `Error: ${message}`;
  box.scrollIntoView({ block: "nearest" });
}

/** A window's bases, with its site marked. */
export function markedWindow(bases) {
  const centre = bases.length >> 1;
  return el("code", {}, bases.slice(0, centre), el("mark", {}, bases[centre]), bases.slice(centre + 1));
}

export function cardLink(name) {
  return el("a", { href: `#/models/${encodeURIComponent(name)}` }, name);
}
