// Gets a scan's rows: streamed with every site, or for a large input as a job with its calls.
import { counted, readable } from "../figures/dom.js";
import { json, readRows } from "./api.js";
import { cutOff, setCutOff } from "./cutoff.js";
import { chosenInput, chosenModels, pointAt } from "./form.js";
import { refresh, refreshSoon, showScan } from "./results.js";
import { MOST_ROWS, Scan } from "./scan.js";
import { byId, showError } from "./view.js";

const GZIP_RATIO = 4;
const POLL_MILLIS = 700;
let running = null;
let shownJob = null;

function say(status) {
  byId("status").textContent = status;
}

/** Ends the run before it. One that fails or is stopped leaves no rows, lest a part pass for the whole. */
async function run(work) {
  running?.abort();
  const own = (running = new AbortController());
  say("");
  showError(null);
  showScan(null);
  byId("job").hidden = true;
  byId("stop").hidden = false;
  try {
    await work(own.signal);
  } catch (failure) {
    if (running !== own) return;
    showScan(null);
    shownJob = null;
    say(own.signal.aborted ? "Stopped." : "");
    if (!own.signal.aborted) {
      showError(failure.message, byId("scan"));
      pointAt(failure.message);
    }
  } finally {
    if (running === own) byId("stop").hidden = true;
  }
}

async function receive(scan, path, options) {
  showScan(scan);
  scan.summary = await readRows(path, options, (rows) => {
    scan.add(rows, cutOff());
    if (scan.overflowed && !scan.jobResults) throw new RangeError();
    refreshSoon();
  });
  refresh();
  say(`Done: ${counted(scan.summary.sites_scored, "site")} scored.`);
}

async function isLarge(body, cards) {
  const [first] = new Uint8Array(await body.slice(0, 1).arrayBuffer());
  const rowsPerBase = cards.reduce((sum, card) => sum + card.bases.length / 4, 0);
  return body.size * (first === 0x1f ? GZIP_RATIO : 1) * rowsPerBase > MOST_ROWS;
}

async function submit(body, cards, signal) {
  const query = new URLSearchParams(cards.map((card) => ["model", card.name]));
  query.set("window", true);
  query.set("edges", byId("edges").checked ? "pad" : "skip");
  if (!(await isLarge(body, cards))) {
    try {
      say("Scoring…");
      return await receive(new Scan(), `v1/predict?${query}&all=true`, { method: "POST", body, signal });
    } catch (failure) {
      // It has more rows than its size let on.
      if (!(failure instanceof RangeError)) throw failure;
      showScan(null);
    }
  }
  say(`Uploading ${readable(body.size)} bytes…`);
  const limit = cutOff();
  const { id } = await json(`v1/jobs?${query}&max_p=${limit}`, { method: "POST", body, signal });
  location.hash = `#/jobs/${id}?max_p=${limit}`;
}

export function predict() {
  if (location.hash.startsWith("#/jobs/")) history.pushState(null, "", "#/");
  shownJob = null;
  return run(async (signal) => {
    const { body, name } = chosenInput();
    const cards = chosenModels();
    if (cards.length === 0) throw new Error("choose at least one model");
    await submit(body, cards, signal).catch((failure) => {
      throw new Error(failure.message.replace(/^the body/, () => name));
    });
  });
}

export function followJob(id, jobCutOff) {
  if (id === shownJob) return;
  shownJob = id;
  if (jobCutOff) setCutOff(jobCutOff);
  const link = location.href;
  return run(async (signal) => {
    const path = `v1/jobs/${encodeURIComponent(id)}`;
    for (;;) {
      const job = await json(path, { signal });
      if (job.error) throw new Error(`the job failed: ${job.error}`);
      say("The job is running…");
      byId("job").hidden = false;
      Object.assign(byId("job-link"), { href: link, textContent: link });
      byId("job-progress").value = job.progress;
      byId("job-state").textContent =
        `${Math.floor(100 * job.progress)}% done: ${counted(job.sites_scored, "site")} scored, ${counted(job.calls, "call")}. ` +
        `Kept until ${new Date(job.expires).toLocaleString()}.`;
      if (job.status === "done") break;
      await new Promise((resume) => setTimeout(resume, POLL_MILLIS));
    }
    await receive(new Scan({ jobCutOff, jobResults: `${path}/results` }), `${path}/results`, { signal });
  });
}

export function stop() {
  running?.abort();
}
