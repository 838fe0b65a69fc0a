// The largest p-value that is a call, and what that means for a transcript.
import { counted, readable } from "../figures/dom.js";
import { byId } from "./view.js";

const STEPS = [0.0001, 0.0002, 0.0005, 0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1];
const TYPICAL_LENGTH = 2000;

export const slider = Object.assign(byId("cut-off"), { min: 0, max: STEPS.length - 1 });
setCutOff(0.01);

export function cutOff() {
  return STEPS[slider.value];
}

export function setCutOff(p) {
  slider.value = Math.max(0, STEPS.findLastIndex((step) => step <= p));
}

/**
 * A p-value is the share of background sites that score as high, so that share of an ordinary
 * transcript's sites is called. `sequence` is the one on the track, if all its sites are known.
 */
export function describeCutOff(cards, sequence) {
  const p = cutOff();
  byId("cut-off-value").textContent = slider.ariaValueText = `p ≤ ${p}`;
  const about = (sites) => `about ${counted(Number((p * sites).toPrecision(2)), "call")}`;
  if (sequence) {
    const open = sequence.rows.filter((row) => row.filter === "PASS");
    const calls = open.filter((row) => row.call === "yes").length;
    byId("expected").textContent =
      `${sequence.id} gets ${counted(calls, "call")} from ${counted(open.length, "unfiltered site")}. ` +
      `A typical transcript of that length would get ${about(open.length)}.`;
  } else {
    const sites = cards.reduce((sum, card) => sum + ((TYPICAL_LENGTH - card.window + 1) * card.bases.length) / 4, 0);
    byId("expected").textContent = `A typical transcript of ${readable(TYPICAL_LENGTH)} bases would get ${about(sites)}.`;
  }
}
