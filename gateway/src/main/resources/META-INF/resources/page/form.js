// The input and the choice of models.
import { el, readable } from "../figures/dom.js";
import { request } from "./api.js";
import { byId } from "./view.js";

const DEFAULT_MODEL = "nm-human";
const text = byId("sequences");
const hint = text.placeholder;
let file = null;
let cards = [];

function setInput(newText, newFile = null) {
  file = newFile;
  text.value = newText;
  text.placeholder = file ? `File: ${file.name}\n${readable(file.size)} bytes` : hint;
}

/** A model called m5c-fly is offered as "fly" among those for m5C. */
function choice(card, checked) {
  const prefix = `${card.modification}-`.toLowerCase();
  const species = card.name.toLowerCase().startsWith(prefix) ? card.name.slice(prefix.length) : card.name;
  const box = el("input", { type: "checkbox", value: card.name, checked, ariaLabel: `${card.modification}, ${species}` });
  return el("label", { title: card.description }, box, ` ${species}`);
}

export function offerModels(all) {
  cards = all;
  const first = cards.find((card) => card.name === DEFAULT_MODEL) ?? cards[0];
  const groups = Map.groupBy(new Set(first ? [first, ...cards] : []), (card) => card.modification);
  byId("choices").replaceChildren(...[...groups].flatMap(([modification, own]) => [
    el("span", {}, modification),
    el("div", {}, own.map((card) => choice(card, card === first))),
  ]));
}

export function chosenModels() {
  const names = [...byId("choices").querySelectorAll(":checked")].map((box) => box.value);
  return cards.filter((card) => names.includes(card.name));
}

/** What to send, and what to call it in an error. */
export function chosenInput() {
  if (file) return { body: file, name: file.name };
  if (!text.value.trim()) throw new Error("paste a sequence, choose a file or load the example first");
  return { body: new Blob([text.value]), name: "the pasted text" };
}

/** Selects the pasted line that an error names. */
export function pointAt(message) {
  const line = Number(/^the pasted text, line (\d+)/.exec(message)?.[1]);
  if (!line) return;
  const lines = text.value.split("\n", line);
  const end = lines.join("\n").length;
  text.focus();
  text.setSelectionRange(end - lines.at(-1).length, end);
  text.scrollTop = (line - 3) * parseFloat(getComputedStyle(text).lineHeight);
}

export async function loadExample() {
  setInput(await (await request("page/transcripts.fa")).text());
}

text.oninput = () => file && setInput(text.value);
byId("clear").onclick = () => setInput("");
byId("choose").onclick = () => byId("file").click();
byId("file").onchange = ({ target }) => {
  if (target.files.length) setInput("", target.files[0]);
  target.value = "";
};

/** Anywhere on the page, since a browser opens a file that misses the target in the page's place. */
for (const type of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(type, (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dropping", type === "dragover");
    if (type !== "drop") return;
    const { files } = event.dataTransfer;
    if (files.length === 1) setInput("", files[0]);
    byId("status").textContent = files.length === 1 ? "" : "Drop one file at a time, or join them first.";
  });
}
